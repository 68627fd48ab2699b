package battleship.browser;

import battleship.questions.Questions;
import org.teavm.jso.JSExport;

/** What the compiled module exports. */
public final class Engine {
    private static final Questions QUESTIONS = new Questions();

    private Engine() {}

    @JSExport
    public static String answer(String question, String json) {
        return QUESTIONS.answer(question, json);
    }
}
