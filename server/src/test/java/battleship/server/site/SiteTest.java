package battleship.server.site;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import battleship.formats.Languages;
import java.util.List;
import java.util.SortedMap;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SiteTest {
    private static String text(Site site, String path) {
        return new String(site.files().get(path), UTF_8);
    }

    @ParameterizedTest
    @ValueSource(strings = {"main.js", "worker.js", "words/en.txt", "icons/192.png", "index.html"})
    void aChangeToAnyFileMakesANewVersion(String name) {
        SortedMap<String, byte[]> sources = Resources.all();
        assertThat(new Site(sources, true).folder()).isEqualTo(Site.standalone().folder());

        sources.get(name)[1]++;

        assertThat(new Site(sources, true).folder()).isNotEqualTo(Site.served().folder());
    }

    @Test
    void aStandalonePageAndItsManifestNameOnlyTheirOwnFilesByRelativePaths() {
        Site site = Site.standalone();
        List<String> named = Pattern.compile("\"([^\" ]+\\.(?:js|json|css|svg|png|txt))\"")
                .matcher(text(site, Site.PAGE) + text(site, Site.MANIFEST))
                .results()
                .map(found -> found.group(1).replaceFirst("^\\./", ""))
                .toList();

        assertThat(named).contains(site.folder() + "main.js", site.folder() + "icons/512.png");
        assertThat(site.files().keySet()).containsAll(named);
        assertThat(text(site, Site.PAGE)).contains(Site.POLICY).doesNotContainPattern("\\{[a-z-]+}");
    }

    @Test
    void thePageListsEveryLanguageByItsOwnName() {
        String page = text(Site.standalone(), Site.PAGE).replace("&quot;", "\"");

        assertThat(page).contains("\"name\":\"Deutsch\"", "\"name\":\"日本語\"");
        assertThat(Languages.all())
                .allSatisfy(language ->
                        assertThat(page).contains('"' + language.tag() + "\":{", "<p lang=\"" + language.tag()));
    }

    @Test
    void theServiceWorkerComesLastAndKeepsEveryOtherFile() {
        Site site = Site.served();
        List<String> paths = List.copyOf(site.files().keySet());

        assertThat(paths).endsWith(Site.PAGE, Site.SERVICE_WORKER);
        assertThat(text(site, Site.SERVICE_WORKER)).contains(paths.subList(0, paths.size() - 2));
    }
}
