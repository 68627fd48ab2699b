package battleship.journeys;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.extension.RegisterExtension;

@Timeout(240)
class CoachIT {
    @RegisterExtension
    static final Browsers BROWSERS = new Browsers();

    @Test
    void theCoachOpensOfflineAndAFavouriteFleetIsPlayed() throws IOException {
        Visitor ada = BROWSERS.blankPhone();
        List<String> asked = new ArrayList<>();
        ada.page.onRequest(request -> asked.add(request.url()));
        try (StaticHost host = new StaticHost()) {
            ada.page.navigate(host.address());
            ada.page.waitForCondition(() -> (boolean) ada.page.evaluate("navigator.serviceWorker.controller !== null"));
        }
        assertThat(asked).noneMatch(address -> address.contains("/coach/"));

        ada.press(ada.page.getByText("Lessons, puzzles"));
        ada.press("One best shot");
        ada.see("Where do you fire?");
        ada.page.locator(".chart .open").first().press("Enter");
        ada.see("The layouts that were left");
        ada.inspect("coach-answer");
        assertThat(ada.page.locator(":focus").textContent()).isEqualTo("Next puzzle");
        ada.page.goBack();
        ada.see("Your puzzle rating:");

        ada.press("Test my fleet");
        ada.press("Ready");
        ada.see("Against hard");
        ada.press("Keep as a favourite");
        ada.see("It is a favourite");
        ada.go("/");
        ada.press("Play the computer");
        ada.press("A favourite fleet");
        ada.see("Favourite fleet 1 of 1.");
    }
}
