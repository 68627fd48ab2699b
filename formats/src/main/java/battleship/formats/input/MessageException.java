package battleship.formats.input;

import battleship.rules.text.Text;
import battleship.rules.words.Message;

/** A failure that is no bug, with a sentence for whoever met it. The exception's own message is its English. */
public abstract class MessageException extends RuntimeException {
    private final Message sentence;

    protected MessageException(Message sentence) {
        super(Text.visible(sentence.english()), null, false, false);
        this.sentence = sentence;
    }

    public final Message sentence() {
        return sentence;
    }
}
