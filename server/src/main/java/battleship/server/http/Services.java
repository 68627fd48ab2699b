package battleship.server.http;

import battleship.server.games.Lobby;
import battleship.server.games.Pairing;
import battleship.server.games.Rooms;
import battleship.server.work.Chores;
import battleship.server.work.FairShare;
import battleship.server.work.Uptime;

/**
 * What the routes work with.
 *
 * @param rooms the games
 * @param lobby makes them
 * @param pairing pairs strangers
 * @param solver shares out the solver
 * @param chores run beside requests
 * @param time the server's time, and whether it is up
 */
public record Services(Rooms rooms, Lobby lobby, Pairing pairing, FairShare solver, Chores chores, Uptime time) {}
