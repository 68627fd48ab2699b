package battleship.terminal.screen;

import java.util.List;
import java.util.stream.Stream;
import org.jline.utils.NonBlockingReader;

/** What a terminal sends. */
final class Keys {
    static final String UP = "\u001b[A";
    static final String DOWN = "\u001b[B";
    static final String RIGHT = "\u001b[C";
    static final String LEFT = "\u001b[D";
    static final String PAGE_UP = "\u001b[5~";
    static final String PAGE_DOWN = "\u001b[6~";
    static final String ESCAPE = "\u001b";
    static final String BACKSPACE = "\u007f";

    private Keys() {}

    /** A press and a release, at a column and a row from 0. */
    static String click(int column, int row) {
        return "\u001b[<0;%1$d;%2$dM\u001b[<0;%1$d;%2$dm".formatted(column + 1, row + 1);
    }

    static List<Key> in(String input) {
        KeyReader reader = new KeyReader(new NonBlockingReader() {
            private int at;

            @Override
            protected int read(long timeout, boolean isPeek) {
                return at == input.length() ? EOF : input.charAt(isPeek ? at : at++);
            }

            @Override
            public int readBuffered(char[] buffer, int offset, int length, long timeout) {
                throw new UnsupportedOperationException();
            }

            @Override
            public void close() {}
        });
        return Stream.generate(reader::next)
                .takeWhile(key -> key.kind() != Key.Kind.END_OF_INPUT)
                .toList();
    }
}
