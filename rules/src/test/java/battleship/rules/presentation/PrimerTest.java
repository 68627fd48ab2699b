package battleship.rules.presentation;

import static battleship.rules.game.Games.players;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.rules.Contest;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.Spacing;
import battleship.rules.game.Setup;
import battleship.rules.words.Message;
import org.junit.jupiter.api.Test;

class PrimerTest {
    @Test
    void onlyWhatDiffersFromClassicIsExplained() {
        Rules classic = Preset.CLASSIC.rules();

        assertThat(Primer.of(forFour(classic))).isEmpty();
        assertThat(Primer.of(forFour(classic.with(Spacing.APART)))).containsExactly(Message.of("rule.apart"));
        assertThat(Primer.of(forFour(Preset.SALVO.rules()).inTeams(2).orElseThrow()))
                .containsExactly(Message.of("preset.salvo"), Message.of("rule.teams"));
        assertThat(Primer.of(Setup.of(classic.with(Contest.SOLO), players(1)).orElseThrow()))
                .containsExactly(Message.of("rule.solo"));
    }

    private static Setup forFour(Rules rules) {
        return Setup.of(rules, players(4)).orElseThrow();
    }
}
