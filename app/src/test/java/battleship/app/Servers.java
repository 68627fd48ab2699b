package battleship.app;

import battleship.server.Club;
import battleship.server.Server;
import battleship.server.Settings;
import java.io.IOException;
import java.time.Duration;

/** Servers in this process, which start in a fraction of the time that one of their own takes. */
public final class Servers {
    private Servers() {}

    public static Server start(Object database) throws IOException {
        return start(0, database);
    }

    public static Server start(int port, Object database) throws IOException {
        Duration day = Duration.ofDays(1);
        return Server.start(new Settings("127.0.0.1", port, database.toString(), day, day, false, false, Club.OPEN));
    }
}
