package battleship.requests;

import battleship.formats.json.Json;
import battleship.formats.json.MessageJson;
import battleship.formats.json.OddsJson;
import battleship.formats.json.WeaponJson;
import battleship.rules.CellNames;
import battleship.rules.Rules;
import battleship.rules.game.Setup;
import battleship.rules.game.View;
import battleship.solver.review.Accuracy;
import battleship.solver.review.Grade;
import battleship.solver.review.Lead;
import battleship.solver.review.Luck;
import battleship.solver.review.Review;
import battleship.solver.review.UseGrade;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;

/** A review, as the API gives it. */
public final class ReviewJson {
    private ReviewJson() {}

    public static ObjectNode write(Review review, View end) {
        Setup setup = end.setup();
        CellNames labels = setup.rules().cellNames();
        ObjectNode json = Json.object().put("exact", review.isExact()).put("tolerance", Review.TOLERANCE);
        ArrayNode shots = json.putArray("shots");
        for (Grade grade : review.grades()) {
            ObjectNode shot = shot(grade, labels);
            review.useOf(grade).ifPresent(use -> shot.put("use", review.uses().indexOf(use)));
            shots.add(shot);
        }
        if (!setup.rules().weapons().isEmpty()) {
            ArrayNode uses = json.putArray("uses");
            review.uses().forEach(use -> uses.add(use(use, setup.rules())));
        }
        ArrayNode players = json.putArray("players");
        setup.seats().forEach(seat -> players.add(player(review.card(seat), review.grades(), setup.rules())));
        ArrayNode leads = json.putArray("lead");
        for (Lead lead : Lead.in(end)) {
            lead.bySeat().forEach(leads.addObject().put("shot", lead.shot()).putArray("ahead")::add);
        }
        return json;
    }

    public static ObjectNode shot(Grade grade, CellNames labels) {
        ObjectNode shot = OddsJson.putError(Json.object(), grade.heat())
                .put("chance", grade.chance())
                .put("best", labels.name(grade.best()))
                .put("bestChance", grade.bestChance())
                .put("cost", (float) grade.cost())
                .put("mistake", grade.isMistake());
        grade.explanation().stream().map(MessageJson::write).forEach(shot.putArray("explanation")::add);
        grade.bestTarget().ifPresent(target -> shot.put("bestTarget", target.index()));
        return shot.set("chances", OddsJson.chances(grade.heat(), labels));
    }

    private static ObjectNode use(UseGrade grade, Rules rules) {
        ObjectNode json = OddsJson.putError(Json.object(), grade.heat());
        json.set("chances", OddsJson.chances(grade.heat(), rules.cellNames()));
        return WeaponJson.putUse(json.put("seat", grade.fired().seat().index()), grade.use())
                .put("cell", rules.cellNames().name(grade.use().cell()))
                .put("cost", (float) grade.cost())
                .put("mistake", grade.isMistake())
                .set("verdict", MessageJson.write(grade.sentence(rules)));
    }

    private static ObjectNode player(Review.Card card, List<Grade> everyShot, Rules rules) {
        ObjectNode player = Json.object()
                .put("shots", card.shots())
                .put("hits", card.hits())
                .put("expected", card.expected())
                .put("onOffer", card.onOffer())
                .put("mistakes", card.mistakeCount());
        Accuracy.of(card).ifPresent(accuracy -> player.put("accuracy", accuracy));
        MessageJson.put(player, "luck", Luck.of(card).word());
        card.costliest().stream().map(everyShot::indexOf).forEach(player.putArray("costliest")::add);
        if (!rules.weapons().isEmpty()) {
            card.onWeapons(rules).stream().map(MessageJson::write).forEach(player.putArray("weapons")::add);
        }
        return player;
    }
}
