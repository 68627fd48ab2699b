package battleship.terminal;

import battleship.formats.input.MessageException;
import battleship.rules.Reason;
import battleship.rules.Verdict;
import java.util.function.Supplier;

/** Turns a server's no, or bad input, into a refusal that a screen can show. */
public final class Attempt {
    private Attempt() {}

    public static <T> Verdict<T> of(Supplier<T> request) {
        try {
            return Verdict.accept(request.get());
        } catch (MessageException fault) {
            return Verdict.refuse(Reason.NOT_NOW.because(fault.sentence()));
        }
    }
}
