package battleship.formats.fleets;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import battleship.formats.RulesFile;
import battleship.formats.Written;
import battleship.formats.json.FleetJson;
import battleship.formats.json.Json;
import battleship.rules.Board;
import battleship.rules.Fleet;
import battleship.rules.Letters;
import battleship.rules.Preset;
import battleship.rules.Rules;
import battleship.rules.placing.Dock;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class FleetFileTest {
    private static final Dock DOCK = Dock.empty(Preset.SHAPES.rules());
    private static final Fleet FLEET = FleetFile.parse("L A1 down\nI D1 right\nDot J10\nDot E5\n", DOCK);

    @Test
    void shipsLieWhereTheFileSays() {
        assertThat(Json.write(FleetJson.ships(FLEET, Preset.CLASSIC.rules().cellNames())))
                .startsWith(
                        "[{\"name\":\"L\",\"cells\":[\"A1\",\"A2\",\"A3\",\"B3\"]},{\"name\":\"I\",\"cells\":[\"D1\",\"E1\",\"F1\",\"G1\"]}");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "l a1 DOWN\n\n  i d1 e1 f1 g1 # the long one\n// dots\nDOT j10\ndot e5",
                "Ada's fleet, 25 December 2026\nship,cell,direction\nL,A1,down\n,,\nI,D1,right\nDot,J10,\n\"Dot\",\"E5\",",
                "L\tA1\tdown\nI;D1;right\nDot: J10\nDot\tE5",
                "1. L A1 down\n2. I D1 right\n- Dot J10\n* Dot E5"
            })
    void theSameFleetIsReadHoweverItIsSaved(String text) {
        assertThat(FleetFile.parse(text, DOCK)).isEqualTo(FLEET);
    }

    @Test
    void aFaultGivesItsLineAndCause() {
        assertThatThrownBy(() -> FleetFile.parse("# mine\nL A1 down\nI B1 right", DOCK))
                .hasMessageStartingWith("line 3: The I would touch the L");
        assertThatThrownBy(() -> FleetFile.parse("Yacht A1 down", DOCK)).hasMessageContainingAll("line 1", "YACHT");
        assertThatThrownBy(() -> FleetFile.parse("L down\nI D1 right", DOCK))
                .hasMessageContainingAll("lacks its L", "Line 1", "title");
    }

    private static List<String> classic(String text) {
        return FleetFile.print(
                FleetFile.parse(text, Dock.empty(Preset.CLASSIC.rules())),
                Preset.CLASSIC.rules().cellNames());
    }

    @Test
    void aPatrolBoatAnywhereInTheFileMakesItsDestroyerOneOfThree() {
        String big = "Aircraft Carrier A1 down\nBattleship B1 down\nDestroyer C1 down\n";
        assertThat(classic(big + "Submarine D1 down\nPatrol Boat E1 down"))
                .contains("Cruiser C1 C2 C3", "Destroyer E1 E2");
        assertThat(classic(big + "Cruiser D1 down\nPatrol Boat E1 down"))
                .contains("Submarine C1 C2 C3", "Destroyer E1 E2");
        assertThat(classic(big + "Sub D1 down\nCruiser E1 down # not a patrol boat"))
                .contains("Destroyer C1 C2");
    }

    @Test
    void aHeaderRowSaysWhatANumberIs() {
        assertThat(
                        classic(
                                "id,size,column,row,way,notes\n1,2,H,1,H,\"small, quick\"\n2,5,A,1,V,\n3,4,B,1,V,\n4,3,C,1,V,\n5,3,D,1,V,"))
                .startsWith("Destroyer H1 I1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,ship,size,start,direction\\1,Carrier,5,A1,right\\2,Tug,2,C3,down",
                "id ship size start direction\\1 Carrier 5 A1 E\\2 Tug 2 C3 S",
                "ship,start,end\\Carrier,A1,E1\\Tug start C3 end C4",
                "1,5,A1,H\\2,2,C3,V",
                "#1 Carrier A1 right\\#2 Tug C3 down",
                "ship,row,col,direction\\Carrier,0,0,H\\Tug,2,2,V",
                "start,direction,notes\\A1,right,Carrier\\C3,down,out of the way",
                "Battleship\\Carrier 5 horizontal A1 B1 C1 D1 E1\\Tug 2 vertical C3 C4"
            })
    void aTableIsReadWithOrWithoutItsHeader(String file) {
        Rules rules = RulesFile.parse("ship = [{name = 'Carrier', length = 5}, {name = 'Tug', length = 2}]");

        assertThat(Written.fleet(rules, file)).isEqualTo("Carrier A1 B1 C1 D1 E1; Tug C3 C4");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"ship,end,direction\nI,D1,right", "ship,center,direction\nI,D1,right", "Mine\nI end D1 right"})
    void aCellThatIsNotTheFirstIsNeverTakenForIt(String file) {
        assertThatThrownBy(() -> FleetFile.parse(file, DOCK)).hasMessageFindingMatch("line 2: .*\"(END|CENTER)\"");
    }

    @Test
    void whatIsSkippedIsSaid() {
        List<Message> skipped = new ArrayList<>();
        FleetFile.parse("Mine\nL A1 down # not right\nI D1 right\nDot J10\nDot E5", DOCK, skipped::add);

        assertThat(skipped)
                .map(sentence -> sentence.english().replaceFirst(" was skipped.*", ""))
                .containsExactly("Line 1: \"Mine\"", "Line 2: \"# not right\"");
    }

    @Test
    void theOtherLinesSayWhetherALastNumberIsASize() {
        String others = "Carrier,A,1,%s\nBattleship B1 V\nCruiser C1 V\nSubmarine D1 V\nDestroyer,H,1,H,2";
        assertThat(classic(others.formatted("V,5"))).endsWith("Destroyer H1 I1");
        assertThat(classic(others.formatted("A,5"))).endsWith("Destroyer H1 H2");
    }

    @Test
    void theOtherLinesSayThatANumberBesideADirectionIsASize() {
        assertThat(classic("G4 H 4\nA1 V 5\nB1 V 3\nC1 V 3\nD1 V 2")).startsWith("Battleship G4 H4 I4 J4");
        assertThat(classic("G4 4 H\nA1 5 V\nB1 3 V\nC1 3 V\nD1 2 V")).startsWith("Battleship G4 H4 I4 J4");
        assertThatThrownBy(() -> classic("G4 H 4\nA1-A5\nB1-B3\nC1-C3\nD1-D2"))
                .hasMessageContainingAll("line 1", "could be a size or part of a cell");
    }

    @Test
    void aCellByItselfIsAShipOfOneWhereverItStands() {
        assertThat(FleetFile.parse("J10\nE5\nA1 down\nD1-G1", DOCK).ships()).hasSameElementsAs(FLEET.ships());
    }

    @Test
    void jsonOfSeveralFleetsOrAWrongOneSaysSo() {
        String json = Json.write(Json.object()
                        .set(
                                "ships",
                                FleetJson.ships(FLEET, Preset.CLASSIC.rules().cellNames()))) + "\n";
        assertThatThrownBy(() -> FleetFile.parse(json + json, DOCK)).hasMessageContaining("holds 2 fleets");
        assertThatThrownBy(() -> FleetFile.parse(json.replace("J10", "K10"), DOCK))
                .hasMessageContaining("K10 is off");
        assertThatThrownBy(() -> FleetFile.parse(json.substring(0, 30), DOCK)).hasMessageContaining("not valid JSON");
    }

    @Test
    void aPictureMayHaveOtherLettersAndBentShips() {
        Rules rules = Preset.POLISH
                .rules()
                .with(new Board(5, 4))
                .with(Letters.of("АБВГД"))
                .with(Preset.POLISH.rules().fleet().subList(0, 2));
        Dock dock = Dock.empty(rules);

        Fleet fleet = FleetFile.parse("""
            \s А Б В Г Д
            1 X X . . .
            2 X X . . X
            3 . . . X X
            4 . . . . .
            """, dock);

        List<String> printed = FleetFile.print(fleet, rules.cellNames());
        assertThat(printed).containsExactly("Battleship А1 Б1 А2 Б2", "Cruiser Д2 Г3 Д3");
        assertThat(FleetFile.parse(String.join("\n", printed), dock)).isEqualTo(fleet);
    }
}
