package battleship.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PresetTest {
    private static final Rules SALVO = Preset.SALVO.rules();

    @Test
    void aPresetIsKnownByItsValue() {
        Rules copy = Preset.CLASSIC.rules().named("salvo").with(Turn.SALVO);

        assertThat(Preset.includes(copy)).isTrue();
        assertThat(Preset.sameAs(copy)).containsSame(SALVO);
    }

    @Test
    void changedRulesAreNoPresetThoughTheyKeepItsName() {
        Rules changed = SALVO.with(new Board(2, 2));

        assertThat(Preset.includes(changed)).isFalse();
        assertThat(Preset.sameAs(changed)).isEmpty();
    }
}
