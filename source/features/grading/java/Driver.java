package throwdown;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedWriter;
import java.io.ByteArrayOutputStream;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.Writer;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;

/**
 * Calls getGames of the class that its first argument names, for each number of cups that follows.
 * It answers each call with MARK, the outcome, a line end, a detail, MARK, a game a line, and MARK.
 */
public class Driver {
  private static final char MARK = 0x1e;
  private static final int MOST_PRINTED = 4096;
  private static final int MOST_FRAMES = 5;

  private static final Writer out =
      new BufferedWriter(new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8));

  public static void main(String[] args) throws IOException, ReflectiveOperationException {
    Method getGames = findMethod(Class.forName(args[0], false, Driver.class.getClassLoader()));
    // Set once, because a class may keep System.out in a field.
    Head printed = new Head();
    System.setOut(new PrintStream(printed));
    for (String cups : Arrays.asList(args).subList(1, args.length)) {
      printed.reset();
      if (getGames == null) answer("missing", "", List.of());
      else if (!Modifier.isStatic(getGames.getModifiers())) answer("instance", "", List.of());
      else if (Modifier.isPrivate(getGames.getModifiers())) answer("private", "", List.of());
      else call(getGames, Integer.parseInt(cups), printed);
    }
    // The class may have left a thread running.
    Runtime.getRuntime().halt(0);
  }

  private static Method findMethod(Class<?> type) {
    for (Method method : type.getDeclaredMethods()) {
      List<Class<?>> parameters = List.of(method.getParameterTypes());
      boolean takesCups = parameters.equals(List.of(int.class)) || parameters.equals(List.of(Integer.class));
      if (takesCups && method.getName().equals("getGames")) return method;
    }
    return type.getSuperclass() == null ? null : findMethod(type.getSuperclass());
  }

  private static void call(Method getGames, int cups, Head printed)
      throws IOException, IllegalAccessException {
    getGames.setAccessible(true);
    try {
      Object games = getGames.invoke(null, cups);
      if (games instanceof Collection) answer("list", printed.toString(), (Collection<?>) games);
      else if (games != null) answer("other", games.getClass().getSimpleName(), List.of());
      else answer("other", getGames.getReturnType() == void.class ? "nothing" : "null", List.of());
    } catch (InvocationTargetException | ExceptionInInitializerError wrapper) {
      answer("threw", traceOf(wrapper.getCause()), List.of());
    } catch (LinkageError error) {
      answer("threw", traceOf(error), List.of());
    }
  }

  /** Without the frames of this driver and of reflection. */
  private static String traceOf(Throwable error) {
    StringBuilder trace = new StringBuilder(error.toString());
    Arrays.stream(error.getStackTrace())
        .takeWhile(frame -> !frame.getClassName().matches("jdk\\.internal\\.(reflect|misc)\\..*"))
        .limit(MOST_FRAMES)
        .forEach(frame -> trace.append("\n\tat ").append(frame));
    return trace.toString();
  }

  private static void answer(String outcome, String detail, Collection<?> games) throws IOException {
    out.write(MARK + outcome + "\n" + detail.replace(MARK, ' ') + MARK);
    for (Object game : games) {
      // Each item stays one line, so that a line end within it shows as the mistake that it is.
      String line = String.valueOf(game).replace("\n", "\\n").replace("\r", "\\r").replace(MARK, '?');
      out.write(line.isBlank() ? '"' + line + '"' : line);
      out.write('\n');
    }
    out.write(MARK);
    out.flush();
  }

  /** Keeps the start of what is written to it. */
  private static class Head extends ByteArrayOutputStream {
    @Override
    public synchronized void write(byte[] bytes, int offset, int length) {
      if (size() < MOST_PRINTED) super.write(bytes, offset, Math.min(length, MOST_PRINTED));
    }

    @Override
    public synchronized void write(int oneByte) {
      if (size() < MOST_PRINTED) super.write(oneByte);
    }
  }
}
