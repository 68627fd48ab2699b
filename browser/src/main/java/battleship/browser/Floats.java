package battleship.browser;

import org.teavm.interop.NoSideEffects;
import org.teavm.jso.JSBody;

/** What the compiler calls after each calculation with floats. */
public final class Floats {
    private Floats() {}

    public static float round(float exact) {
        return fround(exact);
    }

    @NoSideEffects
    @JSBody(params = "exact", script = "return Math.fround(exact);")
    private static native float fround(float exact);
}
