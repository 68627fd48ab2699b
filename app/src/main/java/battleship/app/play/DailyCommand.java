package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.app.options.PlainOption;
import battleship.rules.daily.Daily;
import battleship.terminal.Io;
import battleship.terminal.local.LocalHost;
import java.time.LocalDate;
import java.time.ZoneId;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(description = "Hunt today's fleet, which is the same for everyone. There is one try a day.")
public final class DailyCommand implements Runnable {
    private final Io io;

    @Parameters(
            paramLabel = "DATE",
            arity = "0..1",
            description = "A past day, such as 2026-12-25. It does not count for the streak. Default: today.")
    private @Nullable String date;

    @Mixin
    private PlainOption plain = new PlainOption();

    public DailyCommand(Io io) {
        this.io = io;
    }

    @Override
    public void run() {
        Daily today = new Daily(LocalDate.now(ZoneId.systemDefault()));
        Daily daily = date == null ? today : Daily.named(date).orElseThrow();
        LocalHost host = new LocalHost(io, CommonOptions.random(null), new BotOptions());
        host.hold(host.daily(daily, today), plain.isGiven());
    }
}
