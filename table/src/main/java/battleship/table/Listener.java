package battleship.table;

/** What happens at a table, once the journal has it. A listener handles every kind, so none is missed by accident. */
public interface Listener {
    Listener IGNORED = new Listener() {
        @Override
        public void moved(HostedGame before, HostedGame after) {}

        @Override
        public void arrived(HostedGame after) {}

        @Override
        public void ended(HostedGame end) {}
    };

    void moved(HostedGame before, HostedGame after);

    /** Someone whom the clock was waiting for has come. */
    void arrived(HostedGame after);

    /** It follows the last move. */
    void ended(HostedGame end);
}
