package battleship.terminal.coach;

import battleship.coach.proof.Position;
import battleship.coach.sheets.Sheet;
import battleship.console.draw.Display;
import battleship.console.draw.Ink;
import battleship.console.draw.Layout;
import battleship.console.screen.Command;
import battleship.console.screen.Commands;
import battleship.console.screen.Question;
import battleship.console.screen.Screen;
import battleship.rules.notation.RuleBook;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import battleship.terminal.screen.SheetLines;
import battleship.terminal.screen.SheetWidget;
import java.util.ArrayList;
import java.util.List;

/** One of the coach's sheets, which takes a cell or the number of a choice. */
final class SheetScreen implements Question {
    private static final long SLICE_MILLIS = 150;
    private static final long FIRST_ANSWER_MILLIS = 700;

    private final CoachScreens screens;
    private Sheet sheet;

    SheetScreen(CoachScreens screens, Sheet sheet) {
        this.screens = screens;
        this.sheet = sheet;
    }

    @Override
    public void draw(Display display) {
        display.clear();
        if (sheet.isMenu()) {
            display.menu(sheet.title, menuRows(), 0);
        } else if (!SheetWidget.show(sheet, display)) {
            printLines(display);
        }
        screens.back(sheet).ifPresent(back -> display.offerBack());
        screens.coach().trouble().ifPresent(why -> display.say(Ink.DOUBT, why));
    }

    /** Lines cannot be drawn again while a prompt waits, so any work is finished first. */
    private void printLines(Display display) {
        SheetLines lines = new SheetLines(display.palette(), Layout.PAGE);
        display.heading(sheet.title);
        if (sheet.work.isPresent()) {
            sheet = sheet.workedOn(FIRST_ANSWER_MILLIS);
        }
        if (sheet.work.isPresent()) {
            display.print(lines.stacked(sheet));
            display.skipLine();
            display.flush();
            while (sheet.work.isPresent()) {
                sheet = sheet.workedOn(SLICE_MILLIS);
            }
            display.clear();
            display.heading(sheet.title);
        }
        // The layouts come first, so that it is they that scroll away.
        display.print(lines.layouts(sheet));
        display.print(lines.stacked(sheet));
        display.skipLine();
        display.print(Layout.wrap(String.join("   ", SheetLines.choices(sheet))));
    }

    private List<String> menuRows() {
        int widest = Layout.width(
                sheet.actions.stream().map(action -> action.label().text()).toList());
        List<String> rows = new ArrayList<>();
        for (Sheet.Action action : sheet.actions) {
            rows.add(Layout.padLeft(Integer.toString(rows.size() + 1), 3) + "  "
                    + Layout.padRight(action.label().text(), widest) + "  "
                    + action.about().map(Message::text).orElse(""));
        }
        return rows;
    }

    @Override
    public Message prompt() {
        if (sheet.onCell.isPresent()) {
            return Message.of("coach.prompt.cell");
        }
        return switch (sheet.actions.size()) {
            case 0 -> Message.of("coach.prompt.back");
            case 1 -> Message.of("coach.prompt.on");
            default ->
                Message.of("menu.prompt").with("count", sheet.actions.size()).with("usual", 1);
        };
    }

    @Override
    public Commands commands() {
        Commands usual = Question.super.commands();
        return screens.back(sheet).map(back -> usual.with(Command.BACK, back)).orElse(usual);
    }

    @Override
    public Screen answer(String line) {
        String typed = Text.key(line);
        for (int at = 0; at < sheet.actions.size(); at++) {
            if (typed.equals(Integer.toString(at + 1))
                    || Language.spellings(sheet.actions.get(at).label()).contains(typed)) {
                return choose(at);
            }
        }
        if (sheet.onCell.isPresent()) {
            return orAgain(SheetWidget.cell(line, sheet).map(sheet.onCell.get()).map(screens::of));
        }
        if (Command.NEXT.words().noneMatch(typed::equals)) {
            return saying(List.of(Message.of("menu.no-such-choice").with("text", Text.shortened(line))));
        }
        return sheet.actions.isEmpty() ? screens.back(sheet).orElseThrow().get() : choose(0);
    }

    @Override
    public Screen choose(int choice) {
        return screens.of(sheet.actions.get(choice).next().get());
    }

    @Override
    public Screen afterChange() {
        return sheet.work.isPresent() ? screens.of(sheet.workedOn(SLICE_MILLIS)) : waiting();
    }

    @Override
    public List<Message> help() {
        return List.of(Message.of("coach.help"));
    }

    @Override
    public List<Message> rules() {
        return RuleBook.sentences(Position.DUEL);
    }
}
