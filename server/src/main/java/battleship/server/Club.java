package battleship.server;

/**
 * What a host says of their server, and allows on it. A text that is not set is empty.
 *
 * @param name the club's
 * @param contact how to reach the host
 * @param privacy the host's notice
 * @param password what everyone must know to use the server
 * @param hasLobby whether there are public games and pairing
 * @param hasChat whether players can type to each other
 */
public record Club(String name, String contact, String privacy, String password, boolean hasLobby, boolean hasChat) {
    public static final Club OPEN = new Club("", "", "", "", true, true);

    @Override
    public String toString() {
        return name;
    }
}
