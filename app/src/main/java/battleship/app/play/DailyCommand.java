package battleship.app.play;

import battleship.app.options.BotOptions;
import battleship.app.options.CommonOptions;
import battleship.rules.daily.Daily;
import battleship.terminal.Io;
import battleship.terminal.local.LocalHost;
import java.time.LocalDate;
import java.time.ZoneId;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(description = "Hunt today's fleet, which is the same for everyone. There is one try a day.")
public final class DailyCommand implements Runnable {
    private final Io io;

    @Option(names = "--plain", description = CommonOptions.PLAIN_HELP)
    private boolean plain;

    public DailyCommand(Io io) {
        this.io = io;
    }

    static Daily today() {
        return new Daily(LocalDate.now(ZoneId.systemDefault()));
    }

    @Override
    public void run() {
        LocalHost host = new LocalHost(io, CommonOptions.random(null), new BotOptions());
        host.hold(host.daily(today()), plain);
    }
}
