// SHA-256, as FIPS 180-4 defines it. A browser withholds its own, crypto.subtle, over plain HTTP.

const PRIMES = Array.from({ length: 310 }, (_, at) => at + 2).filter((number, at, all) =>
  all.slice(0, at).every((smaller) => number % smaller !== 0),
);

/** The first 32 bits after the point. @param {number} root */
const fraction = (root) => Math.floor((root % 1) * 2 ** 32);

const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));

/** @param {number} word @param {number} bits */
const turn = (word, bits) => (word >>> bits) | (word << (32 - bits));

/** @param {number[]} state @param {DataView} block */
function compress(state, block) {
  const words = Array.from({ length: 16 }, (_, at) => block.getInt32(4 * at));
  let [a, b, c, d, e, f, g, h] = state;
  ROUNDS.forEach((constant, round) => {
    const [early, late] = [words[round + 1], words[round + 14]];
    words.push(
      (words[round] +
        (turn(early, 7) ^ turn(early, 18) ^ (early >>> 3)) +
        words[round + 9] +
        (turn(late, 17) ^ turn(late, 19) ^ (late >>> 10))) |
        0,
    );
    const first = h + (turn(e, 6) ^ turn(e, 11) ^ turn(e, 25)) + ((e & f) ^ (~e & g)) + constant + words[round];
    const second = (turn(a, 2) ^ turn(a, 13) ^ turn(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
    [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
  });
  return [a, b, c, d, e, f, g, h].map((word, at) => (word + state[at]) >>> 0);
}

/** Of the text in UTF-8, in lower-case hex. @param {string} text */
export function sha256(text) {
  const bytes = new TextEncoder().encode(text);
  const padded = new Uint8Array(64 * Math.ceil((bytes.length + 9) / 64));
  padded.set(bytes);
  padded[bytes.length] = 0x80;
  new DataView(padded.buffer).setUint32(padded.length - 4, 8 * bytes.length);
  let state = START;
  for (let at = 0; at < padded.length; at += 64) state = compress(state, new DataView(padded.buffer, at));
  return state.map((word) => word.toString(16).padStart(8, "0")).join("");
}
