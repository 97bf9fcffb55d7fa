package blastmark.cli;

import io.quarkus.runtime.ImageMode;
import io.quarkus.runtime.QuarkusApplication;
import io.quarkus.runtime.annotations.QuarkusMain;
import org.graalvm.nativeimage.VMRuntime;

/** The program's entry point. */
@QuarkusMain
public class Main implements QuarkusApplication {
  @Override
  public int run(String... args) {
    // A binary that takes no runtime options leaves this to the program. Without it, a signal runs
    // no shutdown hook and a closed pipe ends the process.
    if (ImageMode.current() == ImageMode.NATIVE_RUN) {
      VMRuntime.initialize();
    }
    return Blastmark.execute(args);
  }
}
