package battleship.questions;

import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.RulesJson;
import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.Seat;
import battleship.rules.Verdict;
import battleship.rules.game.Player;
import battleship.rules.game.Setup;
import battleship.rules.notation.RuleBook;
import battleship.solver.play.Level;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** What the start page offers: the presets and levels, with a line about each preset, and the possible teams. */
final class PageOfferings {

    private PageOfferings() {}

    static ObjectNode write() {
        ObjectNode json = Json.object();
        ArrayNode presets = json.putArray("presets");
        for (Preset preset : Preset.values()) {
            presets.addObject()
                    .<ObjectNode>set("rules", RulesJson.write(preset.rules()))
                    .set("aboutMessage", MessageJson.write(RuleBook.about(preset)));
        }
        Arrays.stream(Level.values()).map(Level::toString).forEach(json.putArray("levels")::add);
        ArrayNode teams = json.putArray("teams");
        for (int players = 2; players <= Contest.BATTLE.mostPlayers(); players++) {
            Setup setup = Setup.of(Preset.CLASSIC.rules(), Collections.nCopies(players, Player.AWAITED))
                    .orElseThrow();
            for (int count = 2; count < players; count++) {
                Verdict<Setup> inTeams = setup.inTeams(count);
                if (inTeams.refusal().isEmpty()) {
                    addSeats(teams.addArray(), inTeams.orElseThrow());
                }
            }
        }
        return json;
    }

    private static void addSeats(ArrayNode teams, Setup setup) {
        for (List<Seat> team : setup.teams().all()) {
            team.stream().map(Seat::index).forEach(teams.addArray()::add);
        }
    }
}
