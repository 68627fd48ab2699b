package battleship.server.http;

import battleship.server.games.Lobby;
import battleship.server.games.Pairing;
import battleship.server.games.Referee;
import battleship.server.games.Rooms;
import battleship.server.games.Workers;
import battleship.server.store.Store;

/**
 * What the routes work with.
 *
 * @param store the stored games
 * @param rooms those in memory
 * @param lobby makes games
 * @param pairing pairs strangers
 * @param referee takes moves
 * @param workers run the solver
 */
public record Services(Store store, Rooms rooms, Lobby lobby, Pairing pairing, Referee referee, Workers workers) {}
