package battleship.browser.build;

import java.util.List;
import org.teavm.extension.spi.substitution.SimpleSubstitutionPolicy;
import org.teavm.extension.spi.substitution.SubstitutionSink;

/** The classes of the JDK that TeaVM lacks, or has at too great a size, are taken from {@code battleship.browser.jdk}. */
public final class MissingClasses extends SimpleSubstitutionPolicy {
    @Override
    public void contribute(SubstitutionSink sink) {
        for (String missing : List.of(
                "java.text.Normalizer",
                "java.util.HexFormat",
                "java.util.SplittableRandom",
                "java.util.concurrent.CompletableFuture",
                "java.util.concurrent.FutureTask",
                "java.util.regex.Matcher",
                "java.util.regex.Pattern")) {
            sink.selectClasses(name -> name.equals(missing) || name.startsWith(missing + "$"))
                    .replacePackage(missing.substring(0, missing.lastIndexOf('.')), "battleship.browser.jdk")
                    .simpleNamePrefix("Browser");
        }
    }
}
