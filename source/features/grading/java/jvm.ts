// How a JVM is started, and what it says.

/** For short runs: one collector thread, the quick JIT alone, no file of counters, and English messages. */
export const JAVA = [
  'java',
  '-XX:+UseSerialGC',
  '-XX:TieredStopAtLevel=1',
  '-XX:-UsePerfData',
  '-Duser.language=en',
] as const;

/** In the POSIX locale of a bare container, a class with an accent in its name cannot be saved. */
export const JAVA_ENV = { LC_ALL: 'C.UTF-8' };

/** Without the line in which a JVM says that it found options in the environment. */
export const withoutGreeting = (stderr: string) =>
  stderr.replace(/^(NOTE: )?Picked up \w+:.*\n?/gm, '');

/** From a stack trace, which begins as in "java.lang.NullPointerException: ...". */
export const thrownIn = (trace: string) =>
  `It throws ${trace.split(/[:\s]/, 1)[0].split('.').at(-1) ?? ''}.`;
