package battleship.browser;

import org.teavm.jso.JSBody;

/** The files that the compiled game reads. {@code ResourceInlining} puts each one's text in place of its path. */
public final class Resources {
    private Resources() {}

    static String text(String name) {
        return switch (name) {
            case "scorer.txt" -> "/battleship/solver/expert/scorer.txt";
            case "classic-nooks.txt" -> "/battleship/solver/expert/classic-nooks.txt";
            case "classic.txt" -> "/battleship/solver/placing/classic.txt";
            case "no-touch.txt" -> "/battleship/solver/placing/no-touch.txt";
            case "russian.txt" -> "/battleship/solver/placing/russian.txt";
            case "tabletop.txt" -> "/battleship/solver/placing/tabletop.txt";
            case "salvo.txt" -> "/battleship/solver/placing/salvo.txt";
            case "plain.txt" -> "/battleship/solver/placing/plain.txt";
            case "en.txt" -> catalogue();
            default -> throw new IllegalArgumentException(name);
        };
    }

    static String puzzles() {
        return "/battleship/coach/puzzles/puzzles.txt";
    }

    /** The page has loaded it already, and hands it to the worker. */
    @JSBody(script = "return globalThis.catalogue;")
    private static native String catalogue();
}
