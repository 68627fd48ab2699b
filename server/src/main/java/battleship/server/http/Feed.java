package battleship.server.http;

import battleship.formats.json.Fields;

/** What one WebSocket is told. It remembers how far it has got, so what finds no room is sent later, and in order. */
public interface Feed {
    /** Made before the upgrade, where a refusal can still be an HTTP status. */
    interface Opening {
        Feed on(LiveSocket socket);
    }

    void start();

    /** A message from the client. It is always answered, which shows that the connection is alive. */
    void hear(Fields message);

    /** There is room again. */
    void resume();

    void end();
}
