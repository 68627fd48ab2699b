package battleship.app.arena;

import static org.assertj.core.api.Assertions.assertThat;

import battleship.app.Bots;
import battleship.app.Launcher;
import battleship.app.Run;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class ReportInABrowserTest {
    /** It uses the report in a frame as wide as a phone, and writes what it saw into its own title. */
    private static final String READER = """
            <iframe src="report.html" width="360" height="640"></iframe>
            <script>
            onload = () => {
              const page = frames[0].document;
              const shown = (what) => [...page.querySelectorAll(what)].filter((each) => each.getClientRects().length);
              const overflow = () => page.documentElement.scrollWidth - page.documentElement.clientWidth;
              const seen = [shown("article").length, overflow()];
              frames[0].onhashchange = () => {
                const game = shown(".game")[0];
                const marks = () => shown("circle").filter((mark) => game.contains(mark)).length;
                seen.push(shown("h1").map((heading) => heading.textContent), overflow(), marks() > 30);
                const next = game.querySelectorAll("button")[1];
                next.click();
                seen.push(marks());
                next.click();
                seen.push(marks(), game.querySelector("output").textContent);
                document.title = seen.join("|");
              };
              shown("table a")[0].click();
            };
            </script>
            """;

    @Test
    void aNameLeadsToItsPageWhereAGameIsSteppedThrough(@TempDir Path folder) throws Exception {
        Bots.assumeInstalled("chromium");
        Path roster = Files.write(
                folder.resolve("class.txt"), List.of("</script>'\"" + "W".repeat(29) + " = easy", "Ada = hard"));
        Run.of(
                        folder,
                        "",
                        "arena",
                        "duel",
                        "--roster",
                        roster,
                        "--games",
                        2,
                        "--seed",
                        1,
                        "--report",
                        folder.resolve("report.html"))
                .ok();
        List<String> command =
                new ArrayList<>(List.of(("chromium --headless --disable-gpu --disable-quic --no-first-run"
                                + " --disable-background-networking --disable-component-update --disable-sync"
                                + " --allow-file-access-from-files --virtual-time-budget=5000 --dump-dom --user-data-dir=profile")
                        .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(
                Files.writeString(folder.resolve("reader.html"), READER).toUri().toString());
        Launcher launcher = new Launcher(folder);

        assertThat(launcher.run(launcher.command().command(command), "").out())
                .containsPattern("<title>0\\|0\\|Ada\\|0\\|true\\|0\\|1\\|1\\. .* at \\w+: (miss|hit)\\.</title>");
    }
}
