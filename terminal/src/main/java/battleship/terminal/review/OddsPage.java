package battleship.terminal.review;

import battleship.console.draw.Display;
import battleship.console.draw.HeatMap;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.draw.Palette;
import battleship.console.screen.Screen;
import battleship.console.screen.Screens;
import battleship.formats.shots.ShotLogFile;
import battleship.rules.CellNames;
import battleship.rules.Rules;
import battleship.rules.Verdict;
import battleship.rules.notation.ShotLog;
import battleship.rules.placing.Dock;
import battleship.rules.presentation.Marks;
import battleship.rules.words.Message;
import battleship.solver.odds.Oddsmaker;
import battleship.solver.review.PaperOdds;
import battleship.terminal.Numbers;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The odds for a game on paper, as a map and the best shot. */
public record OddsPage(Display display, Oddsmaker.Patience patience) {
    /** Asks for the shots one at a time. */
    public Verdict<Screen> board(Rules rules) {
        return Screens.odds(
                lines -> ShotLogFile.typed(lines, rules),
                log -> PaperOdds.of(log, patience).map(odds -> of(log, odds)));
    }

    public List<String> of(ShotLog log, PaperOdds odds) {
        CellNames labels = log.rules().cellNames();
        Palette palette = display.palette();
        BigInteger layouts = odds.odds().layouts();
        List<String> page = new ArrayList<>(HeatMap.of(
                Dock.empty(log.rules()).waters(),
                labels,
                odds.heat(),
                Marks.of(log.rules(), log.clues(), display.wrecks())::at,
                palette));
        page.addAll(Layout.wrap(
                odds.odds().exact()
                        ? Message.of("odds.exact").with("layouts", Numbers.format("%,d", layouts))
                        : Message.of("odds.estimate").with("layouts", Numbers.format("%.1g", layouts.doubleValue()))));
        page.addAll(palette.paragraph(
                Ink.HEADING,
                odds.best()
                        .map(cell -> Message.of("odds.best").with("shot", HeatMap.shot(cell, odds.heat(), labels)))
                        .orElse(Message.of("odds.sunk"))));
        return page;
    }
}
