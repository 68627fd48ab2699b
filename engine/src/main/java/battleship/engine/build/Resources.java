package battleship.engine.build;

import java.util.Collection;
import org.teavm.extension.spi.resources.ResourcesPolicy;

/** The files that the compiled game reads. */
public final class Resources implements ResourcesPolicy {
    @Override
    public String[] supplyResources(Collection<? extends String> classes) {
        return new String[] {
            "battleship/solver/expert/scorer.txt",
            "battleship/solver/placing/classic.txt",
            "battleship/rules/words/en.txt"
        };
    }
}
