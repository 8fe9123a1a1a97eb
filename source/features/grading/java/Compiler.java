import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.util.spi.ToolProvider;

/**
 * Runs javac for each line of input, whose arguments are separated by tabs. It answers with javac's
 * messages, then a zero byte, the exit status and a line end. Staying open saves most of the time
 * that a small class takes to compile.
 */
public class Compiler {
  public static void main(String[] args) throws IOException {
    ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, UTF_8));
    for (String line; (line = in.readLine()) != null; ) {
      int status = javac.run(out, out, line.split("\t"));
      out.print("\0" + status + "\n");
      out.flush();
    }
  }
}
