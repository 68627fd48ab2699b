package battleship.formats.lines;

import battleship.formats.lines.Word.Kind;
import battleship.rules.Rules;
import battleship.rules.ShipType;
import battleship.rules.text.Text;
import battleship.rules.words.Language;
import battleship.rules.words.Message;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Splits a line into words, and says what sort each is, in any language that is understood. */
public final class Vocabulary {
    /** Stands in a gap for two spaces or more. A tab becomes a bar. */
    public static final char WIDE = '¦';

    public static final String DASHES = "-‐‑‒–—―−";

    private static final String PUNCTUATION = " ,;:./()[]{}|'\"`*•!=>→…、。،’“”„«»" + WIDE + DASHES;
    private static final Pattern WIDE_GAP = Pattern.compile("[ \\u00A0]{2,}");
    private static final int LONGEST_PHRASE = 24;
    private static final int MOST_DIGITS = 9;
    private static final Map<String, Word> ENGLISH = new HashMap<>();

    static {
        english(Kind.MISS, "", "MISS,MISSED,WATER,SPLASH");
        english(Kind.HIT, "", "HIT,HITS");
        english(Kind.SUNK, "", "SUNK,SANK,SINK,SINKS,SUNKEN,DESTROYED");
        english(Kind.NO_HITS, "", "NO HIT,NO HITS,MISSES,ALL MISS,ALL MISSED,ALL MISSES,BOTH MISS,BOTH MISSED");
        english(Kind.ECHO, "CLEAR", "CLEAR,NO CONTACT");
        english(Kind.ECHO, "CONTACT", "CONTACT");
        english(Kind.DIRECTION, "UP", "UP,NORTH,UPWARDS,↑");
        english(Kind.DIRECTION, "DOWN", "DOWN,SOUTH,DOWNWARDS,↓,VERTICAL,VERTICALLY,VERT");
        english(Kind.DIRECTION, "LEFT", "LEFT,WEST,←");
        english(Kind.DIRECTION, "RIGHT", "RIGHT,EAST,ACROSS,HORIZONTAL,HORIZONTALLY,HORIZ");
        english(Kind.PLAYER, "I", "ME,WE,I'VE,I’VE");
        english(Kind.PLAYER, "YOU", "YOU,YOU'VE,YOU’VE");
        english(Kind.YES, "", "YES,TRUE");
        english(Kind.NO, "", "NO,FALSE");
        english(Kind.HASH, "", "#,//");
        english(Kind.UNKNOWN, "", "#N/A,#REF!,#DIV/0!,#NAME?,#VALUE!,#NUM!,#NULL!,/*");
        english(Kind.TO, "", "TO,THROUGH");
        english(Kind.FILLER, "", "AND,&,+,THEN,IT,IT'S,IT’S,THAT,THAT'S,THAT’S,IS,WAS,ON,AT,FROM,THE,MY,YOUR");
        english(Kind.FILLER, "", "GOING,HEADING,FACING,FLEET,FIRE,FIRED,SHOOT,TRIED,CALLED,GOT,HAS,HAVE,BEEN");
        english(Kind.TURN_LABEL, "", "SHOT,TURN,MOVE,ROUND,VOLLEY,SALVO,ID,NR,№,INDEX");
        english(Kind.SIZE_LABEL, "", "SIZE,LENGTH,LEN");
        english(Kind.CELLS_LABEL, "", "CELL,CELLS,SQUARE,SQUARES,LONG");
        english(Kind.SHIP_LABEL, "", "SHIP,SHIPS,NAME,TYPE");
        english(Kind.ROW_LABEL, "", "ROW");
        english(Kind.COLUMN_LABEL, "", "COLUMN,COL");
        english(Kind.NOTE_LABEL, "", "NOTE,NOTES,COMMENT,COMMENTS,REMARK,REMARKS,TIME,DATE,TIMESTAMP");
        english(Kind.PLAYER_LABEL, "", "PLAYER,SHOOTER,WHO");
        english(Kind.OTHER_LABEL, "", "RESULT,ANSWER,OUTCOME,POSITION,START,DIRECTION,ORIENTATION,LETTER,NUMBER");
        english(Kind.END_LABEL, "", "END,LAST,STERN,CENTER,CENTRE,MIDDLE");
        int number = 0;
        for (String word : "ONE,TWO,THREE,FOUR,FIVE".split(",", -1)) {
            english(Kind.NUMBER, Integer.toString(++number), word);
        }
    }

    public final Rules rules;

    /** The ship that each name means, unless the file follows another edition. */
    public final Map<String, ShipType> ships = new HashMap<>();

    private final Map<String, Word> phrases = new HashMap<>(ENGLISH);

    /** The rule set's own names, each with the words that it could be instead. */
    private final Map<String, List<Word>> ownNames = new HashMap<>();

    private boolean knowsOtherLanguages;

    public Vocabulary(Rules rules) {
        this.rules = rules;
        for (ShipType ship : rules.shipTypes()) {
            ships.put(Text.key(ship.name()), ship);
        }
        // The shortest first, as the Tug is a word of Tug B2.
        List<String> names = new ArrayList<>(ships.keySet());
        names.sort((one, other) -> one.length() - other.length());
        for (String name : names) {
            List<Word> words = knownWords(name);
            boolean doubtful = !words.isEmpty()
                    && Word.count(words, Kind.UNKNOWN, Kind.HASH) == 0
                    && Word.count(words, Kind.SHIP) < words.size();
            ownNames.put(name, doubtful ? words : List.of());
        }
        Edition.teachEnglish(this);
    }

    public boolean isOwn(String name) {
        return ownNames.containsKey(name);
    }

    /** Another name for a ship, with or without its accents, spaces and hyphens. Only an edition gives some a ship. */
    void learnName(String spelling, String name, @Nullable ShipType ship, String language) {
        if (ship != null) {
            ships.putIfAbsent(name, ship);
        }
        for (String joint : List.of(" ", "-", "")) {
            String joined = spelling.replace("-", " ").replace(" ", joint);
            learn(joined, Kind.SHIP, name, language);
            learn(Text.unaccented(joined), Kind.SHIP, name, language);
        }
    }

    /** Loading the other catalogues takes time, so it waits for a word that English lacks. */
    public List<Word> split(String line) {
        List<Word> words = knownWords(line);
        if (knowsOtherLanguages || words.stream().noneMatch(Vocabulary::isForeign)) {
            return words;
        }
        learnOtherLanguages();
        return knownWords(line);
    }

    private static boolean isForeign(Word word) {
        return word.is(Kind.UNKNOWN) || word.text().chars().anyMatch(sign -> sign > 'Z');
    }

    private List<Word> knownWords(String line) {
        String marked = Text.key(WIDE_GAP.matcher(line.replace('\t', '|')).replaceAll(String.valueOf(WIDE)));
        String key = marked.replace(WIDE, ' ');
        List<Word> words = new ArrayList<>();
        int gapStart = 0;
        for (int at = 0; at < key.length(); ) {
            String name = ownNameAt(key, at);
            Word word = name == null ? wordAt(key, at, Word.at(words, words.size() - 1)) : null;
            if (name != null) {
                addName(name, marked.substring(gapStart, at), words);
                at += name.length();
            } else if (word != null) {
                add(word.after(marked.substring(gapStart, at)), words);
                at += word.text().length();
            } else {
                at++;
                continue;
            }
            gapStart = at;
        }
        return words;
    }

    /** A letter belongs to the number that it touches: {@code 2 H1} is a 2 and the cell H1, and never the cell 2H. */
    private static void add(Word word, List<Word> words) {
        int last = words.size() - 1;
        if (word.gap().isEmpty() && Word.at(words, last).makesACellWith(word)) {
            words.set(last, words.get(last).joined(word));
        } else {
            words.add(word);
        }
    }

    private void addName(String name, String gap, List<Word> words) {
        List<Word> plain = ownNames.getOrDefault(name, List.of());
        if (plain.isEmpty()) {
            words.add(new Word(Kind.SHIP, name, gap, name));
        } else {
            Word first = plain.get(0);
            words.add(new Word(first.kind(), first.text(), gap, first.meaning(), "", name, plain.size()));
            words.addAll(plain.subList(1, plain.size()));
        }
    }

    private @Nullable String ownNameAt(String key, int at) {
        String longest = null;
        for (String name : ownNames.keySet()) {
            if (key.startsWith(name, at)
                    && standsApart(key, at - 1, at)
                    && standsApart(key, at + name.length(), at + name.length() - 1)
                    && (longest == null || name.length() > longest.length())) {
                longest = name;
            }
        }
        return longest;
    }

    private static boolean standsApart(String key, int outside, int inside) {
        return !(isSpaced(key, outside) || isDigit(key, outside))
                || (Character.isLetter(key.charAt(inside)) && !isSpaced(key, inside));
    }

    /** Nothing, in a gap. */
    private @Nullable Word wordAt(String key, int at, Word before) {
        char first = key.charAt(at);
        if ((PUNCTUATION.indexOf(first) >= 0 && !key.startsWith("//", at) && !key.startsWith("/*", at))
                || (first == '?' && before.is(Kind.CELL) && isDigit(key, at - 1))) {
            return null;
        }
        if (isDigit(key, at)) {
            return numberAt(key, at);
        }
        Word phrase = phraseAt(key, at);
        if (phrase != null) {
            return phrase;
        }
        int second = key.offsetByCodePoints(at, 1);
        int end = second;
        boolean letter = Character.isLetter(key.codePointAt(at));
        while (letter
                && end < key.length()
                && (isSpaced(key, at)
                        ? isSpaced(key, end)
                        : Character.isLetter(key.codePointAt(end))
                                && phraseAt(key, end) == null
                                && ownNameAt(key, end) == null)) {
            end = key.offsetByCodePoints(end, 1);
        }
        String text = key.substring(at, end);
        return new Word(letter && end == second ? Kind.LETTER : Kind.UNKNOWN, text, "", text);
    }

    private static Word numberAt(String key, int at) {
        int end = digitsEnd(key, at);
        // 10x10 is no cell.
        boolean measure = isSpaced(key, end) && isDigit(key, end + 1) && !isSpaced(key, digitsEnd(key, end + 1));
        String text = key.substring(at, measure ? digitsEnd(key, end + 1) : end);
        return measure || text.length() > MOST_DIGITS
                ? new Word(Kind.UNKNOWN, text, "", text)
                : new Word(Kind.NUMBER, text, "", Integer.toString(Integer.parseInt(text)));
    }

    private static int digitsEnd(String key, int from) {
        int end = from;
        while (isDigit(key, end)) {
            end++;
        }
        return end;
    }

    private @Nullable Word phraseAt(String key, int at) {
        for (int end = Math.min(key.length(), at + LONGEST_PHRASE); end > at; end--) {
            Word phrase = isSpaced(key, end - 1) && isSpaced(key, end) ? null : phrases.get(key.substring(at, end));
            if (phrase != null) {
                return phrase;
            }
        }
        return null;
    }

    private static boolean isDigit(String key, int at) {
        return at >= 0 && at < key.length() && key.charAt(at) >= '0' && key.charAt(at) <= '9';
    }

    /** A letter of a script that puts spaces between its words, or an apostrophe within such a word. */
    private static boolean isSpaced(String key, int at) {
        if (at < 0 || at >= key.length()) {
            return false;
        }
        char sign = key.charAt(at);
        if (sign == '\'' || sign == '’') {
            return at > 0 && at + 1 < key.length() && isSpaced(key.charAt(at - 1)) && isSpaced(key.charAt(at + 1));
        }
        return isSpaced(sign);
    }

    private static boolean isSpaced(char sign) {
        return sign <= '\u052F' && Character.isLetter(sign);
    }

    private void learnOtherLanguages() {
        knowsOtherLanguages = true;
        for (Language language : Language.understood()) {
            learn(language, Message.of("typed.miss"), Kind.MISS, "");
            learn(language, Message.of("typed.hit"), Kind.HIT, "");
            learn(language, Message.of("typed.sunk"), Kind.SUNK, "");
            learn(language, Message.of("typed.no-hits"), Kind.NO_HITS, "");
            learn(language, Message.of("answer.clear"), Kind.ECHO, "CLEAR");
            learn(language, Message.of("answer.contact"), Kind.ECHO, "CONTACT");
            learn(language, Message.of("typed.up"), Kind.DIRECTION, "UP");
            learn(language, Message.of("typed.down"), Kind.DIRECTION, "DOWN");
            learn(language, Message.of("typed.left"), Kind.DIRECTION, "LEFT");
            learn(language, Message.of("typed.right"), Kind.DIRECTION, "RIGHT");
            learn(language, Message.of("typed.ship"), Kind.SHIP_LABEL, "");
            learn(language, Message.of("typed.notes"), Kind.NOTE_LABEL, "");
            learn(language, Message.of("typed.player"), Kind.PLAYER_LABEL, "");
            for (ShipType ship : rules.shipTypes()) {
                String name = nameIn(language, ship);
                if (!isOwn(name)) {
                    learnName(name, name, ship, language.tag());
                }
            }
        }
        Edition.teachOthers(this);
    }

    public static String nameIn(Language language, ShipType ship) {
        return Text.key(language.say(Message.of("name.ship").with("ship", ship.name())));
    }

    private void learn(Language language, Message entry, Kind kind, String meaning) {
        language.spellingsOf(entry).forEach(spelling -> learn(spelling, kind, meaning, language.tag()));
    }

    private void learn(String spelling, Kind kind, String meaning, String language) {
        phrases.putIfAbsent(spelling, new Word(kind, spelling, "", meaning, language, "", 0));
    }

    private static void english(Kind kind, String meaning, String spellings) {
        for (String spelling : spellings.split(",", -1)) {
            ENGLISH.put(spelling, new Word(kind, spelling, "", meaning));
        }
    }
}
