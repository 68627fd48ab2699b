package battleship.questions;

import battleship.formats.json.Fields;
import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.record.GameRecord;
import battleship.formats.record.RecordLines;
import battleship.rules.daily.Daily;
import battleship.rules.daily.DailyLog;
import battleship.rules.daily.DailyResult;
import battleship.rules.daily.Start;
import battleship.rules.game.View;
import battleship.rules.presentation.AgainstPar;
import battleship.table.Par;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** What the page asks about the daily hunt. It brings the day from its clock, and the log from its storage. */
final class DailyAnswers {
    private DailyAnswers() {}

    /** The answer gets the lines that the log needs if the day has passed. */
    static String newRecord(Fields question, ObjectNode answer) {
        Daily today = question.has("today") ? named(question.text("today")) : daily(question);
        Daily daily = daily(question).playableOn(today).orElseThrow();
        DailyLog.linesForBeginning(daily, today).forEach(answer.putArray("log")::add);
        return RecordLines.of(daily.setup(), List.of(daily.opening()));
    }

    /** Gives a hunt's view its line for the log. */
    static ObjectNode add(ObjectNode json, View view) {
        Daily.of(view.rules())
                .ifPresent(daily -> json.putObject("daily")
                        .put("line", DailyLog.lineFor(daily, view))
                        .put("day", daily.day().toString())
                        .set("title", MessageJson.write(daily.title())));
        return json;
    }

    static ObjectNode summary(Fields question) {
        return MessageJson.write(log(question).summary(daily(question)));
    }

    static ObjectNode calendar(Fields question) {
        DailyLog log = log(question);
        ObjectNode json =
                Json.object().put("streak", log.streak(daily(question))).put("best", log.bestStreak());
        ObjectNode days = json.putObject("days");
        for (DailyLog.Day played : log.days()) {
            ObjectNode day = days.putObject(played.daily().day().toString())
                    .put("progress", Json.word(played.progress()))
                    .put("late", played.start() == Start.LATE);
            played.score().ifPresent(score -> day.put("shots", score.shots()).put("par", score.par()));
        }
        return json;
    }

    static ObjectNode par(Fields question) {
        return Json.object().put("par", Par.of(daily(question)));
    }

    static ObjectNode result(GameRecord finished, Fields question) {
        View end = finished.last().publicView();
        Daily daily = Daily.of(end.rules()).orElseThrow();
        DailyResult result = DailyResult.of(daily, end, question.number("par"), log(question));
        ObjectNode json = Json.object().put("line", DailyLog.lineFor(daily, result.score()));
        PresentationJson.putStatus(json.putObject("status"), AgainstPar.status(result));
        result.lines().stream().map(MessageJson::write).forEach(json.putArray("lines")::add);
        return json;
    }

    private static Daily daily(Fields question) {
        return named(question.text("day"));
    }

    private static Daily named(String day) {
        return Daily.named(day).orElseThrow();
    }

    private static DailyLog log(Fields question) {
        return new DailyLog(question.texts("log"));
    }
}
