--
-- PostgreSQL database dump
--

\restrict 22pNDcpzIyZPt00XBQnngUJ6xfnCHkMbHl97lOJnGyYMjhJugT0IcGr2v9Lcp8B

-- Dumped from database version 15.18 (Debian 15.18-0+deb12u1)
-- Dumped by pg_dump version 15.18 (Debian 15.18-0+deb12u1)

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: arrivals; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.arrivals (
    game text NOT NULL,
    seat integer NOT NULL,
    arrived_at bigint NOT NULL
);


--
-- Name: chat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat (
    game text NOT NULL,
    number integer NOT NULL,
    seat integer NOT NULL,
    typed integer NOT NULL,
    words text NOT NULL,
    key_hash text NOT NULL
);


--
-- Name: edits; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.edits (
    number integer NOT NULL,
    games text NOT NULL,
    made_at bigint NOT NULL
);


--
-- Name: entrants; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.entrants (
    tournament text NOT NULL,
    number integer NOT NULL,
    player text NOT NULL,
    state text NOT NULL
);


--
-- Name: flyway_schema_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: games; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.games (
    id text NOT NULL,
    setup text NOT NULL,
    clock_seconds integer NOT NULL,
    access text NOT NULL,
    previous text,
    created_at bigint NOT NULL,
    phase text NOT NULL,
    due_at bigint,
    rematch_of_strangers integer DEFAULT 0 NOT NULL,
    rated integer DEFAULT 0 NOT NULL,
    tournament text,
    queue text
);


--
-- Name: head_to_head; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.head_to_head (
    player text NOT NULL,
    opponent text NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL
);


--
-- Name: moves; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moves (
    game text NOT NULL,
    version integer NOT NULL,
    move text NOT NULL,
    secret text NOT NULL,
    made_at bigint NOT NULL
);


--
-- Name: players; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.players (
    id text NOT NULL,
    name text NOT NULL,
    key_hash text NOT NULL,
    bot integer NOT NULL,
    banned integer NOT NULL,
    created_at bigint NOT NULL
);


--
-- Name: ratings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ratings (
    player text NOT NULL,
    preset text NOT NULL,
    bot integer NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    games integer NOT NULL
);


--
-- Name: receipts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.receipts (
    key_hash text NOT NULL,
    request_hash text NOT NULL,
    game text NOT NULL,
    seat integer NOT NULL
);


--
-- Name: reports; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.reports (
    game text NOT NULL,
    player text NOT NULL,
    reporter text NOT NULL,
    name text NOT NULL,
    note text NOT NULL,
    made_at bigint NOT NULL
);


--
-- Name: rounds; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rounds (
    tournament text NOT NULL,
    round integer NOT NULL,
    entrant integer NOT NULL,
    opponent integer NOT NULL,
    game text NOT NULL,
    starts integer NOT NULL,
    result text NOT NULL
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    id text NOT NULL,
    up_from bigint NOT NULL,
    up_until bigint NOT NULL
);


--
-- Name: seats; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.seats (
    game text NOT NULL,
    seat integer NOT NULL,
    player text NOT NULL,
    created_at bigint NOT NULL,
    rating double precision,
    deviation double precision,
    outcome text,
    rating_change double precision,
    shots integer,
    hits integer,
    expected double precision,
    on_offer double precision,
    withdrawal text
);


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    number integer NOT NULL,
    secret text NOT NULL
);


--
-- Name: settings; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.settings (
    name text NOT NULL,
    setting integer NOT NULL
);


--
-- Name: tokens; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tokens (
    game text NOT NULL,
    token_hash text NOT NULL,
    seat integer NOT NULL,
    player text DEFAULT ''::text NOT NULL,
    key_hash text DEFAULT ''::text NOT NULL
);


--
-- Name: tournaments; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tournaments (
    id text NOT NULL,
    name text NOT NULL,
    organiser text NOT NULL,
    setup text NOT NULL,
    clock_seconds integer NOT NULL,
    pause_seconds integer NOT NULL,
    rated integer NOT NULL,
    created_at bigint NOT NULL,
    revision integer NOT NULL,
    state text NOT NULL,
    rounds integer NOT NULL,
    round integer NOT NULL,
    paused_at bigint,
    ended_at bigint
);


--
-- Data for Name: arrivals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.arrivals (game, seat, arrived_at) FROM stdin;
488c9c819da1388083f32b52	0	1798757277397
2cabfb87fd3625a0cd9ff81a	0	1798757277432
6512c2c281f9afe8b362ba32	0	1798757277700
dd92d1cf6d7d276f8b4a7945	0	1798757277766
\.


--
-- Data for Name: chat; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat (game, number, seat, typed, words, key_hash) FROM stdin;
f79dad3df6ee17d02280c3af	1	0	1	<b>名前</b>	
f79dad3df6ee17d02280c3af	2	1	0	good-game	
a3cff006951cb91b6ccd4906	1	0	1	<b>名前</b>	
a3cff006951cb91b6ccd4906	2	1	0	good-game	
\.


--
-- Data for Name: edits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.edits (number, games, made_at) FROM stdin;
1		1798757245186
2	4b0f87824a1190861dfc7874 db4c00be37b93b3ca65d47ab	1798757245358
3		1798757245365
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entrants (tournament, number, player, state) FROM stdin;
5760fe6b8656b12a71d521a6	1	31fff89552e7dc30d89013f5	playing
5760fe6b8656b12a71d521a6	2	a1881be2185b67492c825862	playing
5760fe6b8656b12a71d521a6	3	40d019d9569b050b1e3193b7	withdrawn
04fdc9f0b885ffe9729d6f03	1	31fff89552e7dc30d89013f5	playing
04fdc9f0b885ffe9729d6f03	3	40d019d9569b050b1e3193b7	playing
04fdc9f0b885ffe9729d6f03	2	a1881be2185b67492c825862	removed
303d4966c227a8c06ff81a7e	1	31fff89552e7dc30d89013f5	playing
303d4966c227a8c06ff81a7e	2	a1881be2185b67492c825862	playing
303d4966c227a8c06ff81a7e	3	40d019d9569b050b1e3193b7	playing
1d4cbd7db1fe4dcfd5392539	1	31fff89552e7dc30d89013f5	playing
1d4cbd7db1fe4dcfd5392539	2	a1881be2185b67492c825862	playing
1d4cbd7db1fe4dcfd5392539	3	40d019d9569b050b1e3193b7	playing
4f5fc17a5abff1d28a71f2ed	1	31fff89552e7dc30d89013f5	withdrawn
4f5fc17a5abff1d28a71f2ed	2	a1881be2185b67492c825862	withdrawn
4f5fc17a5abff1d28a71f2ed	3	40d019d9569b050b1e3193b7	withdrawn
\.


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) FROM stdin;
1	1	games	SQL	V1__games.sql	-1359793484	battleship	2026-12-31 22:47:23.682078	38	t
2	2	arrivals receipts uptime	SQL	V2__arrivals_receipts_uptime.sql	-1307766252	battleship	2026-12-31 22:47:23.738477	80	t
3	3	club	SQL	V3__club.sql	1477412942	battleship	2026-12-31 22:47:23.866754	121	t
4	4	tokens and endings	SQL	V4__tokens_and_endings.sql	-458589643	battleship	2026-12-31 22:47:24.005637	26	t
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, setup, clock_seconds, access, previous, created_at, phase, due_at, rematch_of_strangers, rated, tournament, queue) FROM stdin;
488c9c819da1388083f32b52	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	10	link	\N	1798757277352	over	1798757339760	0	0	\N	\N
e7411be44e82301d26aef04c	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757245158	waiting	\N	0	0	\N	\N
dfc46e4747668248b1ccadb0	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757245085	waiting	\N	0	0	\N	\N
3e485d42a41fc604408fa9c8	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757245243	waiting	\N	0	0	\N	\N
97515d87cad9d5c2c6c7b842	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757245202	waiting	\N	0	0	\N	\N
f79dad3df6ee17d02280c3af	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757244280	over	\N	0	1	\N	\N
a3cff006951cb91b6ccd4906	{"rules":{"name":"arsenal","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}],"weapon":[{"name":"Air strike","kind":"strike","ship":"Carrier","uses":2,"shape":".#.\\n###\\n.#."},{"name":"Bomb","kind":"strike","ship":"Battleship","uses":1,"shape":"###\\n###\\n###"},{"name":"Barrage","kind":"strike","ship":"Cruiser","uses":2,"shape":"#\\n#\\n#"},{"name":"Torpedo","kind":"torpedo","ship":"Submarine","uses":2},{"name":"Sonar","kind":"scan","ship":"Submarine","uses":3,"shape":"###\\n###\\n###"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757244680	over	\N	0	1	\N	\N
db4c00be37b93b3ca65d47ab	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757245260	over	\N	0	0	\N	\N
4b0f87824a1190861dfc7874	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757245297	over	\N	0	0	\N	\N
569ac77cc7fd4bb8281dc77a	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	link	\N	1798757246182	over	\N	0	1	5760fe6b8656b12a71d521a6	\N
a38518cf476054efff0a6a3e	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	link	\N	1798757252203	over	\N	0	1	04fdc9f0b885ffe9729d6f03	\N
c5e4daa439eb497d08e18664	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	link	\N	1798757258226	placing	1798843658226	0	1	1d4cbd7db1fe4dcfd5392539	\N
e5a9992ba8f2695e207348bb	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	link	\N	1798757261251	over	\N	0	1	4f5fc17a5abff1d28a71f2ed	\N
9c029eeb7eef461bd11c9cb0	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757277522	waiting	\N	0	0	\N	\N
8468ddf5969d51e64c5efbd0	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	listed	\N	1798757277538	waiting	\N	0	0	\N	\N
2d088418556056e905767850	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (easy)","kind":"easy"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798757277589	waiting	\N	0	0	\N	\N
5a815747f276bd0e428a43e7	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757277602	placing	\N	0	0	\N	\N
6512c2c281f9afe8b362ba32	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798757277659	placing	1801349277700	0	0	\N	\N
dd92d1cf6d7d276f8b4a7945	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798757277734	battle	1801349277910	0	0	\N	\N
a911240d93153f43f19b8c0b	{"rules":{"name":"Harbour ⚓","columns":6,"rows":5,"touching":false,"turn":"salvo","named":"every-hit","labels":"row-letters-from-zero","contest":"battle","ship":[{"name":"Båt B1","length":1},{"name":"Båt","length":2},{"name":"Hook","shape":"#.\\n##"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757277928	battle	\N	0	0	\N	\N
3fd42433dde67ca67613ed11	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (easy)","kind":"easy"},{"name":"Computer 3 (medium)","kind":"medium"},{"name":"Computer 4 (hard)","kind":"hard"},{"name":"Computer 5 (expert)","kind":"expert"}]}	0	link	\N	1798757278076	battle	\N	0	0	\N	\N
15e7b4027df19736112bb732	{"rules":{"name":"race","columns":10,"rows":10,"touching":false,"turn":"again-after-hit","named":"when-sunk","labels":"column-letters","contest":"race","ship":[{"name":"L","shape":"#.\\n#.\\n##"},{"name":"I","length":4},{"name":"Dot","length":1,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798757278228	battle	\N	0	0	\N	\N
94c9f5ce2b27f3e049506dc5	{"rules":{"name":"solo-4","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"every-hit","labels":"row-letters-from-zero","contest":"solo","ship":[{"name":"large","length":3},{"name":"small","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"}]}	0	link	\N	1798757278416	battle	\N	0	0	\N	\N
067923b18e81d41f52bd8899	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"overlap","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798757278523	battle	\N	0	0	\N	\N
baf348c54fdfc37ae8c4f3cd	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"shared","anonymousHits":true,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757278709	battle	\N	0	0	\N	\N
ec1e6a9b17557c890f39f069	{"rules":{"name":"Залив","columns":5,"rows":5,"touching":"corners","turn":"salvo","named":"never","labels":"column-letters","contest":"battle","bends":true,"shots":2,"answers":"totals","letters":"АБВГД","ship":[{"name":"Eel","length":3},{"name":"Slash","shape":"#.\\n.#"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757278926	battle	\N	0	0	\N	\N
3dfd7096adf749fb410f1996	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"teams":2,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (hard)","kind":"hard"},{"name":null,"kind":"human"},{"name":"Computer 4 (easy)","kind":"easy"}]}	0	link	\N	1798757279108	battle	\N	0	0	\N	\N
d3184b66d8481b4358b2766b	{"rules":{"name":"Harbour ⚓","columns":6,"rows":5,"touching":false,"turn":"salvo","named":"every-hit","labels":"row-letters-from-zero","contest":"battle","ship":[{"name":"Båt B1","length":1},{"name":"Båt","length":2},{"name":"Hook","shape":"#.\\n##"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798757279279	over	\N	0	0	\N	\N
2cabfb87fd3625a0cd9ff81a	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	10	link	\N	1798757277406	over	\N	0	0	\N	\N
36af393ccc461621e8c626c0	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	paired	\N	1798757337781	battle	\N	0	0	\N	classic/15
2802abd4bf5f462118cf1672	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	paired	\N	1798757337947	waiting	\N	0	0	\N	classic/15
c6dbc2d2ff70fa94bc2bd483	{"rules":{"name":"Fog","columns":5,"rows":5,"touching":true,"turn":"one-shot","named":"never","labels":"column-letters","contest":"battle","sinkings":"untold","ship":[{"name":"Tug","length":2},{"name":"Ferry","length":3}],"weapon":[{"name":"Flèche","kind":"strike","uses":2,"shape":"#.\\n.#"},{"name":"Ping","kind":"scan","uses":1,"shape":"#\\n#"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757281407	battle	\N	0	0	\N	\N
ca76669b22d943721b008715	{"rules":{"name":"Залив","columns":5,"rows":5,"touching":"corners","turn":"salvo","named":"never","labels":"column-letters","contest":"battle","bends":true,"shots":2,"answers":"totals","letters":"АБВГД","ship":[{"name":"Eel","length":3},{"name":"Slash","shape":"#.\\n.#"}]},"seas":"shared","anonymousHits":false,"teams":2,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (easy)","kind":"easy"},{"name":"Computer 3 (easy)","kind":"easy"},{"name":"Computer 4 (easy)","kind":"easy"}]}	0	link	\N	1798757279621	over	\N	0	0	\N	\N
67c7e844e7b637c0d1716825	{"rules":{"name":"arsenal","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}],"weapon":[{"name":"Air strike","kind":"strike","ship":"Carrier","uses":2,"shape":".#.\\n###\\n.#."},{"name":"Bomb","kind":"strike","ship":"Battleship","uses":1,"shape":"###\\n###\\n###"},{"name":"Barrage","kind":"strike","ship":"Cruiser","uses":2,"shape":"#\\n#\\n#"},{"name":"Torpedo","kind":"torpedo","ship":"Submarine","uses":2},{"name":"Sonar","kind":"scan","ship":"Submarine","uses":3,"shape":"###\\n###\\n###"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798757280570	over	\N	0	0	\N	\N
e70a7ffb61d929de0023bdec	{"rules":{"name":"Fog","columns":5,"rows":5,"touching":true,"turn":"one-shot","named":"never","labels":"column-letters","contest":"battle","sinkings":"untold","ship":[{"name":"Tug","length":2},{"name":"Ferry","length":3}],"weapon":[{"name":"Flèche","kind":"strike","uses":2,"shape":"#.\\n.#"},{"name":"Ping","kind":"scan","uses":1,"shape":"#\\n#"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798757281685	over	\N	0	0	\N	\N
94a83c0ce1302089e727c26c	{"rules":{"name":"arsenal","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}],"weapon":[{"name":"Air strike","kind":"strike","ship":"Carrier","uses":2,"shape":".#.\\n###\\n.#."},{"name":"Bomb","kind":"strike","ship":"Battleship","uses":1,"shape":"###\\n###\\n###"},{"name":"Barrage","kind":"strike","ship":"Cruiser","uses":2,"shape":"#\\n#\\n#"},{"name":"Torpedo","kind":"torpedo","ship":"Submarine","uses":2},{"name":"Sonar","kind":"scan","ship":"Submarine","uses":3,"shape":"###\\n###\\n###"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757280350	battle	\N	0	0	\N	\N
890dfa16bace5165d5d49aaf	{"rules":{"name":"solo-4","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"every-hit","labels":"row-letters-from-zero","contest":"solo","ship":[{"name":"large","length":3},{"name":"small","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"}]}	0	link	\N	1798757279982	over	\N	0	0	\N	\N
d9acc80475b6c815bc8f310f	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757280239	over	\N	0	0	\N	\N
6eb259fc3e938b5f7e305183	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	listed	\N	1798757280319	over	\N	0	0	\N	\N
fce3d0072a251d9d262b63f2	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	afaa127ea73fd56f62c45b53	1798757282673	battle	\N	0	0	\N	\N
510fa779539dc93f82a3678a	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	aab9ff5c0c42c40043d2d9fe	1798757282898	waiting	\N	0	0	\N	\N
aab9ff5c0c42c40043d2d9fe	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757282759	over	\N	0	0	\N	\N
afaa127ea73fd56f62c45b53	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757282097	over	\N	0	0	\N	\N
ea115f909bc319bddc2ddeaf	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798757282911	over	\N	0	0	\N	\N
1b7789e3636e0f0168d3058e	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	ea115f909bc319bddc2ddeaf	1798757282969	over	\N	0	0	\N	\N
\.


--
-- Data for Name: head_to_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.head_to_head (player, opponent, wins, losses, draws) FROM stdin;
31fff89552e7dc30d89013f5	a1881be2185b67492c825862	2	0	0
a1881be2185b67492c825862	31fff89552e7dc30d89013f5	0	2	0
\.


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.moves (game, version, move, secret, made_at) FROM stdin;
f79dad3df6ee17d02280c3af	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757244280
f79dad3df6ee17d02280c3af	2	{"move":"join","seat":1,"name":"Bo"}		1798757244337
f79dad3df6ee17d02280c3af	3	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["B4","C4","D4","E4","F4"]},{"name":"Battleship","cells":["C10","D10","E10","F10"]},{"name":"Cruiser","cells":["H4","H5","H6"]},{"name":"Submarine","cells":["H1","I1","J1"]},{"name":"Destroyer","cells":["G10","H10"]}]}	c813f9523af32ab1efefdb55c9a39b20320716b8f3913dc7535bb8b5ed619a1c	1798757244472
f79dad3df6ee17d02280c3af	4	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["H1","H2","H3","H4","H5"]},{"name":"Battleship","cells":["E7","E8","E9","E10"]},{"name":"Cruiser","cells":["B6","B7","B8"]},{"name":"Submarine","cells":["A6","A7","A8"]},{"name":"Destroyer","cells":["F6","G6"]}]}	184d0d982012dd09c47446691234bbc969c01c7e5af65acbc66ffa810f6a5870	1798757244514
f79dad3df6ee17d02280c3af	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757244543
f79dad3df6ee17d02280c3af	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757244561
f79dad3df6ee17d02280c3af	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757244590
f79dad3df6ee17d02280c3af	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798757244615
f79dad3df6ee17d02280c3af	9	{"move":"resign","seat":1,"reason":"resigned"}		1798757244631
a3cff006951cb91b6ccd4906	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757244680
a3cff006951cb91b6ccd4906	2	{"move":"join","seat":1,"name":"Bo"}		1798757244717
a3cff006951cb91b6ccd4906	3	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["F2","F3","F4","F5","F6"]},{"name":"Battleship","cells":["G4","H4","I4","J4"]},{"name":"Cruiser","cells":["G7","H7","I7"]},{"name":"Submarine","cells":["B5","C5","D5"]},{"name":"Destroyer","cells":["J1","J2"]}]}	cd994edf6f27843f1ac7cae83504cbabf53ad993accfd64003a93c04d937b220	1798757244827
a3cff006951cb91b6ccd4906	4	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["E6","E7","E8","E9","E10"]},{"name":"Battleship","cells":["G4","H4","I4","J4"]},{"name":"Cruiser","cells":["H3","I3","J3"]},{"name":"Submarine","cells":["J8","J9","J10"]},{"name":"Destroyer","cells":["F10","G10"]}]}	92cde5bf70831e3dbbce3b1e6d9a8fb6cdb7def07723819a379453b821cdc565	1798757244868
a3cff006951cb91b6ccd4906	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757244926
a3cff006951cb91b6ccd4906	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757244947
a3cff006951cb91b6ccd4906	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757244976
a3cff006951cb91b6ccd4906	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798757245017
a3cff006951cb91b6ccd4906	9	{"move":"resign","seat":1,"reason":"resigned"}		1798757245037
dfc46e4747668248b1ccadb0	1	{"move":"join","seat":0,"name":"Player 1"}		1798757245085
e7411be44e82301d26aef04c	1	{"move":"join","seat":0,"name":"Di"}		1798757245158
97515d87cad9d5c2c6c7b842	1	{"move":"join","seat":0,"name":"Player 1"}		1798757245202
3e485d42a41fc604408fa9c8	1	{"move":"join","seat":0,"name":"Di"}		1798757245243
db4c00be37b93b3ca65d47ab	2	{"move":"resign","seat":0,"reason":"resigned"}		1798757245317
4b0f87824a1190861dfc7874	2	{"move":"resign","seat":0,"reason":"resigned"}		1798757245341
4b0f87824a1190861dfc7874	1	{"move":"join","seat":0,"name":"Player 1"}		1798757245297
db4c00be37b93b3ca65d47ab	1	{"move":"join","seat":0,"name":"Player 1"}		1798757245260
569ac77cc7fd4bb8281dc77a	1	{"move":"join","seat":0,"name":"Чарли"}		1798757246182
569ac77cc7fd4bb8281dc77a	2	{"move":"join","seat":1,"name":"Åda 🚢"}		1798757246182
569ac77cc7fd4bb8281dc77a	3	{"move":"resign","seat":0,"reason":"abandoned"}		1798757249207
a38518cf476054efff0a6a3e	1	{"move":"join","seat":0,"name":"Bo"}		1798757252203
a38518cf476054efff0a6a3e	2	{"move":"join","seat":1,"name":"Åda 🚢"}		1798757252203
a38518cf476054efff0a6a3e	3	{"move":"resign","seat":0,"reason":"abandoned"}		1798757255220
c5e4daa439eb497d08e18664	1	{"move":"join","seat":0,"name":"Bo"}		1798757258226
c5e4daa439eb497d08e18664	2	{"move":"join","seat":1,"name":"Чарли"}		1798757258226
e5a9992ba8f2695e207348bb	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757261251
e5a9992ba8f2695e207348bb	2	{"move":"join","seat":1,"name":"Чарли"}		1798757261251
e5a9992ba8f2695e207348bb	3	{"move":"resign","seat":0,"reason":"abandoned"}		1798757267286
488c9c819da1388083f32b52	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277352
488c9c819da1388083f32b52	2	{"move":"join","seat":1,"name":"Player 2"}		1798757277376
2cabfb87fd3625a0cd9ff81a	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277406
2cabfb87fd3625a0cd9ff81a	2	{"move":"join","seat":1,"name":"Player 2"}		1798757277422
2cabfb87fd3625a0cd9ff81a	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A2","A3"]},{"name":"Tug","cells":["C1","D1"]}]}	5d9b92ec3ac47df1049eceb58f8ca7c5004b28125572fac43650c504def2b45c	1798757277447
2cabfb87fd3625a0cd9ff81a	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A3","A4"]},{"name":"Tug","cells":["C3","D3"]}]}	96c4ad31010e623d26834b168964b5daa1f25c63eab023834d27ace6c9737170	1798757277468
2cabfb87fd3625a0cd9ff81a	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757277505
9c029eeb7eef461bd11c9cb0	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277522
8468ddf5969d51e64c5efbd0	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277539
8468ddf5969d51e64c5efbd0	2	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D3","D4"]},{"name":"Tug","cells":["C1","D1"]}]}	db7a5c4f3dcaa9c29f0a078caefef672bb7981188d2caeb33ee4ba18e5aae70c	1798757277566
2d088418556056e905767850	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277593
2d088418556056e905767850	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["C1","D1"]}]}	4bd892623632d1feda0c78de67cd1de2c87e3bcb34d7890322b7fa87376918c4	1798757277593
5a815747f276bd0e428a43e7	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277602
5a815747f276bd0e428a43e7	2	{"move":"join","seat":1,"name":"Player 2"}		1798757277622
5a815747f276bd0e428a43e7	3	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B1","C1"]},{"name":"Tug","cells":["A3","B3"]}]}	9128bab5777826a2b8efdf5f7303ee3264837f7baf661e22e10c28825fc53f9b	1798757277647
6512c2c281f9afe8b362ba32	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277659
6512c2c281f9afe8b362ba32	2	{"move":"join","seat":1,"name":"Player 2"}		1798757277685
6512c2c281f9afe8b362ba32	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["B3","B4"]}]}	c3882863fcddec6c0626dc51321ebe56db114d801236c76760eac6c445831a1a	1798757277721
dd92d1cf6d7d276f8b4a7945	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277734
dd92d1cf6d7d276f8b4a7945	2	{"move":"join","seat":1,"name":"Player 2"}		1798757277755
dd92d1cf6d7d276f8b4a7945	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["D3","D4"]}]}	abfe1c58dcb9ebdfec13cb05dcf5dcb6887b0873f766982845028137b96565b5	1798757277793
dd92d1cf6d7d276f8b4a7945	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["A4","B4"]}]}	cb7ed2d921a3bd9ae95b3511fe4249b84ede2ccecf14a700fd2002317d2de2a9	1798757277826
dd92d1cf6d7d276f8b4a7945	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757277861
dd92d1cf6d7d276f8b4a7945	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757277878
dd92d1cf6d7d276f8b4a7945	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757277910
a911240d93153f43f19b8c0b	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757277929
a911240d93153f43f19b8c0b	2	{"move":"join","seat":1,"name":"Player 2"}		1798757277952
a911240d93153f43f19b8c0b	3	{"move":"place","seat":0,"ships":[{"name":"Båt B1","cells":["E1"]},{"name":"Båt","cells":["A5","B5"]},{"name":"Hook","cells":["B2","C2","C3"]}]}	37b44c9932fa2df7ef611abdb63ced6dbec242a7628cbbb23be85598801ec564	1798757277986
a911240d93153f43f19b8c0b	4	{"move":"place","seat":1,"ships":[{"name":"Båt B1","cells":["A5"]},{"name":"Båt","cells":["B1","B2"]},{"name":"Hook","cells":["C4","C5","D4"]}]}	bf310d3d6320cf848734d3ec4ce0c35bb66ce9ed011ce2d128b796bdac8a5953	1798757278011
a911240d93153f43f19b8c0b	5	{"move":"fire","seat":0,"target":1,"cells":["A0","A1","A2"]}		1798757278038
a911240d93153f43f19b8c0b	6	{"move":"fire","seat":1,"target":0,"cells":["A0","A1","A2"]}		1798757278057
3fd42433dde67ca67613ed11	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757278076
3fd42433dde67ca67613ed11	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","A2"]},{"name":"Tug","cells":["B3","B4"]}]}	fa624e7de0f7934e8dcbecccab40ee372c155f0020418c2cbcc7e0954e680c65	1798757278076
3fd42433dde67ca67613ed11	3	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["C3","D3"]}]}	c909590c3c4402682e28b535af886dbb11926569c92b37d26aee042328f1e97d	1798757278077
3fd42433dde67ca67613ed11	4	{"move":"place","seat":3,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["D3","D4"]}]}	29a3623b970a794b993b3241b6cf8fb16c5bf1724cece41928638fac94c9ce08	1798757278077
3fd42433dde67ca67613ed11	5	{"move":"place","seat":4,"ships":[{"name":"Tug","cells":["D2","D3"]},{"name":"Tug","cells":["A1","B1"]}]}	f68df1fe4dab64ea97290c231a6d11d0d04b2664120a26b441a45256e1ed34b5	1798757278078
3fd42433dde67ca67613ed11	6	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C1","C2"]},{"name":"Tug","cells":["B4","C4"]}]}	a3b0969e4dad0ddef74c41f9ad155c603aedf407384bf7303843584e294d7194	1798757278110
3fd42433dde67ca67613ed11	7	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757278143
3fd42433dde67ca67613ed11	8	{"move":"fire","seat":1,"target":0,"cells":["B3"]}		1798757278162
3fd42433dde67ca67613ed11	9	{"move":"fire","seat":2,"target":1,"cells":["B1"]}		1798757278170
3fd42433dde67ca67613ed11	10	{"move":"fire","seat":3,"target":1,"cells":["A2"]}		1798757278190
3fd42433dde67ca67613ed11	11	{"move":"fire","seat":4,"target":3,"cells":["B3"]}		1798757278212
15e7b4027df19736112bb732	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757278228
15e7b4027df19736112bb732	2	{"move":"place","seat":null,"ships":[{"name":"L","cells":["H9","F10","G10","H10"]},{"name":"I","cells":["C4","C5","C6","C7"]},{"name":"Dot","cells":["B2"]},{"name":"Dot","cells":["I4"]}]}	91e26c58a89ab462f7e133983af005527811ebbf880437ad279459e60c9b538e	1798757278229
15e7b4027df19736112bb732	3	{"move":"fire","seat":0,"cells":["A1"]}		1798757278273
15e7b4027df19736112bb732	4	{"move":"fire","seat":1,"cells":["F7"]}		1798757278304
15e7b4027df19736112bb732	5	{"move":"fire","seat":0,"cells":["B1"]}		1798757278343
15e7b4027df19736112bb732	6	{"move":"fire","seat":1,"cells":["D5"]}		1798757278368
15e7b4027df19736112bb732	7	{"move":"fire","seat":0,"cells":["C1"]}		1798757278390
15e7b4027df19736112bb732	8	{"move":"fire","seat":1,"cells":["G4"]}		1798757278398
94c9f5ce2b27f3e049506dc5	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757278416
94c9f5ce2b27f3e049506dc5	2	{"move":"place","seat":null,"ships":[{"name":"large","cells":["A1","A2","A3"]},{"name":"small","cells":["D0","D1"]}]}	ce3524d60d5b7a5421dcbdda6154e6c64e7f41bfe6b7bfeaf39989af5315a57d	1798757278416
94c9f5ce2b27f3e049506dc5	3	{"move":"fire","seat":0,"cells":["A0"]}		1798757278465
94c9f5ce2b27f3e049506dc5	4	{"move":"fire","seat":0,"cells":["A1"]}		1798757278491
94c9f5ce2b27f3e049506dc5	5	{"move":"fire","seat":0,"cells":["A2"]}		1798757278506
067923b18e81d41f52bd8899	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757278523
067923b18e81d41f52bd8899	2	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["C4","D4"]},{"name":"Tug","cells":["B6","C6"]}]}	6e237f883a7362693744217413a152a202ae1db37f8113c1d265f38d4e352f45	1798757278523
067923b18e81d41f52bd8899	3	{"move":"join","seat":1,"name":"Player 2"}		1798757278545
067923b18e81d41f52bd8899	4	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A2","B2"]},{"name":"Tug","cells":["A3","B3"]}]}	fc165a1545adb0c0af7f5c592dc2a4a0b5e04e6e7d2df4545e09ad6dbf56500a	1798757278572
067923b18e81d41f52bd8899	5	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["F2","F3"]},{"name":"Tug","cells":["E4","F4"]}]}	edb8135cb07b1c54a2a79cb6e46a1a81238e30b5cc236fe0621b1f4986c5b9d4	1798757278582
067923b18e81d41f52bd8899	6	{"move":"fire","seat":0,"cells":["C1"]}		1798757278624
067923b18e81d41f52bd8899	7	{"move":"fire","seat":1,"cells":["A1"]}		1798757278639
067923b18e81d41f52bd8899	8	{"move":"fire","seat":2,"cells":["C3"]}		1798757278643
067923b18e81d41f52bd8899	9	{"move":"fire","seat":0,"cells":["D1"]}		1798757278658
067923b18e81d41f52bd8899	10	{"move":"fire","seat":1,"cells":["B1"]}		1798757278695
067923b18e81d41f52bd8899	11	{"move":"fire","seat":2,"cells":["D2"]}		1798757278701
baf348c54fdfc37ae8c4f3cd	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757278709
baf348c54fdfc37ae8c4f3cd	2	{"move":"join","seat":1,"name":"Player 2"}		1798757278722
baf348c54fdfc37ae8c4f3cd	3	{"move":"join","seat":2,"name":"Player 3"}		1798757278730
baf348c54fdfc37ae8c4f3cd	4	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["B1","C1"]}]}	601ec42bccae2eebd71c968eab6bad3705d136cdb9fba50ae0868f1afaa434e6	1798757278745
baf348c54fdfc37ae8c4f3cd	5	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["C1","C2"]},{"name":"Tug","cells":["B3","B4"]}]}	1d4b9d64f0e6e27c93e87924d10c12b3ee92e15c0c0aabfb371ed3bb150b1a00	1798757278772
baf348c54fdfc37ae8c4f3cd	6	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["D3","D4"]},{"name":"Tug","cells":["B4","C4"]}]}	f171f18f81e5a5a9148c161760951983d067d917cb1651e543a5f1cc1de2b042	1798757278787
baf348c54fdfc37ae8c4f3cd	7	{"move":"fire","seat":0,"cells":["A1"]}		1798757278818
baf348c54fdfc37ae8c4f3cd	8	{"move":"fire","seat":1,"cells":["A1"]}		1798757278833
baf348c54fdfc37ae8c4f3cd	9	{"move":"fire","seat":2,"cells":["B1"]}		1798757278847
baf348c54fdfc37ae8c4f3cd	10	{"move":"fire","seat":0,"cells":["B1"]}		1798757278870
baf348c54fdfc37ae8c4f3cd	11	{"move":"fire","seat":1,"cells":["C1"]}		1798757278889
baf348c54fdfc37ae8c4f3cd	12	{"move":"resign","seat":1,"reason":"resigned"}		1798757278914
ec1e6a9b17557c890f39f069	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757278926
ec1e6a9b17557c890f39f069	2	{"move":"join","seat":1,"name":"Player 2"}		1798757278941
ec1e6a9b17557c890f39f069	3	{"move":"place","seat":0,"ships":[{"name":"Eel","cells":["Б4","В4","В5"]},{"name":"Slash","cells":["Д2","Г3"]}]}	ccd6215b83ea98eda9cb18ba21a04a774053b644a41138d185286247f3b62cca	1798757278974
ec1e6a9b17557c890f39f069	4	{"move":"place","seat":1,"ships":[{"name":"Eel","cells":["Б2","В2","Б3"]},{"name":"Slash","cells":["В4","Б5"]}]}	c72300edca734a45e252ad4885657f4587060d82ba35cf476a0de328c568ee9e	1798757279007
ec1e6a9b17557c890f39f069	5	{"move":"fire","seat":0,"target":1,"cells":["А1","Б1"]}		1798757279043
ec1e6a9b17557c890f39f069	6	{"move":"fire","seat":1,"target":0,"cells":["А1","Б1"]}		1798757279069
ec1e6a9b17557c890f39f069	7	{"move":"fire","seat":0,"target":1,"cells":["В1","Г1"]}		1798757279092
3dfd7096adf749fb410f1996	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757279110
3dfd7096adf749fb410f1996	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["B2","C2"]}]}	c7dc5877cb2ed2020ac06a6fcbbf54e8242fe09f2f15098ffc6c891bd25c4512	1798757279110
3dfd7096adf749fb410f1996	3	{"move":"place","seat":3,"ships":[{"name":"Tug","cells":["C2","C3"]},{"name":"Tug","cells":["B1","C1"]}]}	a4b2028e0fc35a8272b2ffe31477de847c9e29ad97c36cd1c19c90522873855d	1798757279110
3dfd7096adf749fb410f1996	4	{"move":"join","seat":2,"name":"Player 3"}		1798757279143
3dfd7096adf749fb410f1996	5	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["A2","B2"]}]}	b76b2cf8b83b8757a5adcd8316b8c551b51b7c539ef0e8af35b241fde0ac1892	1798757279154
3dfd7096adf749fb410f1996	6	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["B3","C3"]},{"name":"Tug","cells":["B4","C4"]}]}	94746a637960e63c2fe37acf530261f6ab4715bc630946773902deb187be996e	1798757279175
3dfd7096adf749fb410f1996	7	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757279210
3dfd7096adf749fb410f1996	8	{"move":"fire","seat":1,"target":2,"cells":["C3"]}		1798757279226
3dfd7096adf749fb410f1996	9	{"move":"fire","seat":2,"target":1,"cells":["B1"]}		1798757279252
3dfd7096adf749fb410f1996	10	{"move":"fire","seat":3,"target":0,"cells":["A4"]}		1798757279261
d3184b66d8481b4358b2766b	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757279279
d3184b66d8481b4358b2766b	2	{"move":"place","seat":1,"ships":[{"name":"Båt B1","cells":["D5"]},{"name":"Båt","cells":["C0","D0"]},{"name":"Hook","cells":["C2","C3","D3"]}]}	c4144ad719e615a555d8a0fb33e319abbe20a830db591fbbc8d24f3e4f6b1b09	1798757279280
d3184b66d8481b4358b2766b	3	{"move":"place","seat":0,"ships":[{"name":"Båt B1","cells":["A1"]},{"name":"Båt","cells":["D5","E5"]},{"name":"Hook","cells":["C1","C2","D1"]}]}	8569e714d16db8648a1dd72a448e6e1197739dd5cc53813318b63546196bbf4b	1798757279318
d3184b66d8481b4358b2766b	4	{"move":"fire","seat":0,"target":1,"cells":["A0","A1","A2"]}		1798757279344
d3184b66d8481b4358b2766b	5	{"move":"fire","seat":1,"target":0,"cells":["B2","D4","D2"]}		1798757279354
d3184b66d8481b4358b2766b	6	{"move":"fire","seat":0,"target":1,"cells":["A3","A4","A5"]}		1798757279374
d3184b66d8481b4358b2766b	8	{"move":"fire","seat":0,"target":1,"cells":["B0","B1","B2"]}		1798757279409
d3184b66d8481b4358b2766b	9	{"move":"fire","seat":1,"target":0,"cells":["C0","D1","B1"]}		1798757279422
d3184b66d8481b4358b2766b	10	{"move":"fire","seat":0,"target":1,"cells":["B3","B4","B5"]}		1798757279457
d3184b66d8481b4358b2766b	11	{"move":"fire","seat":1,"target":0,"cells":["D0","C2","C5"]}		1798757279475
d3184b66d8481b4358b2766b	12	{"move":"fire","seat":0,"target":1,"cells":["C0","C1"]}		1798757279500
d3184b66d8481b4358b2766b	13	{"move":"fire","seat":1,"target":0,"cells":["A4","E5","A2"]}		1798757279513
d3184b66d8481b4358b2766b	14	{"move":"fire","seat":0,"target":1,"cells":["C2","C3"]}		1798757279537
d3184b66d8481b4358b2766b	15	{"move":"fire","seat":1,"target":0,"cells":["E4","D5","B5"]}		1798757279550
d3184b66d8481b4358b2766b	16	{"move":"fire","seat":0,"target":1,"cells":["C4"]}		1798757279569
d3184b66d8481b4358b2766b	17	{"move":"fire","seat":1,"target":0,"cells":["A5","A0","A3"]}		1798757279578
d3184b66d8481b4358b2766b	18	{"move":"fire","seat":0,"target":1,"cells":["C5"]}		1798757279595
d3184b66d8481b4358b2766b	19	{"move":"fire","seat":1,"target":0,"cells":["E3","A1"]}		1798757279602
ca76669b22d943721b008715	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757279621
ca76669b22d943721b008715	2	{"move":"place","seat":1,"ships":[{"name":"Eel","cells":["Б4","В4","Б5"]},{"name":"Slash","cells":["В1","Б2"]}]}	8ebb0086ca8859c01629091c8a0d0df409beccc47a744329593419d3d671abe1	1798757279625
ca76669b22d943721b008715	3	{"move":"place","seat":2,"ships":[{"name":"Eel","cells":["А3","А4","Б4"]},{"name":"Slash","cells":["Д3","Г4"]}]}	29f9f09b68132f863053f6b0c2fab7270243f4374c159a99cac7ce6000ee35cb	1798757279626
ca76669b22d943721b008715	4	{"move":"place","seat":3,"ships":[{"name":"Eel","cells":["Б2","В2","Г2"]},{"name":"Slash","cells":["А3","Б4"]}]}	182fcfeab755415b9bf9999a5a29475c9004bc0e8c5c1661c29143f5b9d6769d	1798757279626
ca76669b22d943721b008715	5	{"move":"place","seat":0,"ships":[{"name":"Eel","cells":["Г2","Г3","Д3"]},{"name":"Slash","cells":["Б1","А2"]}]}	97538eaca825283b3504d53a418b435a3092656d9d7a595fd4763b46486058c8	1798757279658
d3184b66d8481b4358b2766b	7	{"move":"fire","seat":1,"target":0,"cells":["B4","C1","C3"]}		1798757279382
ca76669b22d943721b008715	20	{"move":"fire","seat":2,"cells":["В3","Г2"]}		1798757279887
ca76669b22d943721b008715	21	{"move":"fire","seat":3,"cells":["В2","Б4"]}		1798757279897
ca76669b22d943721b008715	22	{"move":"fire","seat":0,"cells":["Д2","А3"]}		1798757279913
ca76669b22d943721b008715	23	{"move":"fire","seat":1,"cells":["Д2","Б2"]}		1798757279922
ca76669b22d943721b008715	24	{"move":"fire","seat":3,"cells":["Д4","В5"]}		1798757279931
ca76669b22d943721b008715	25	{"move":"fire","seat":0,"cells":["Б3","Д3"]}		1798757279942
ca76669b22d943721b008715	26	{"move":"fire","seat":1,"cells":["В3","Г2"]}		1798757279950
ca76669b22d943721b008715	27	{"move":"fire","seat":3,"cells":["Г5","Г3"]}		1798757279966
890dfa16bace5165d5d49aaf	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757279982
890dfa16bace5165d5d49aaf	2	{"move":"place","seat":null,"ships":[{"name":"large","cells":["A0","A1","A2"]},{"name":"small","cells":["D1","D2"]}]}	328b6991513ee062d895101676db84042a5170dea8761472ced9de54f2cfff0e	1798757279982
890dfa16bace5165d5d49aaf	3	{"move":"fire","seat":0,"cells":["A0"]}		1798757280015
890dfa16bace5165d5d49aaf	4	{"move":"fire","seat":0,"cells":["A1"]}		1798757280035
890dfa16bace5165d5d49aaf	5	{"move":"fire","seat":0,"cells":["A2"]}		1798757280049
890dfa16bace5165d5d49aaf	6	{"move":"fire","seat":0,"cells":["A3"]}		1798757280074
890dfa16bace5165d5d49aaf	7	{"move":"fire","seat":0,"cells":["B0"]}		1798757280089
890dfa16bace5165d5d49aaf	8	{"move":"fire","seat":0,"cells":["B1"]}		1798757280100
890dfa16bace5165d5d49aaf	9	{"move":"fire","seat":0,"cells":["B2"]}		1798757280109
890dfa16bace5165d5d49aaf	10	{"move":"fire","seat":0,"cells":["B3"]}		1798757280125
890dfa16bace5165d5d49aaf	11	{"move":"fire","seat":0,"cells":["C0"]}		1798757280136
890dfa16bace5165d5d49aaf	12	{"move":"fire","seat":0,"cells":["C1"]}		1798757280146
890dfa16bace5165d5d49aaf	13	{"move":"fire","seat":0,"cells":["C2"]}		1798757280154
890dfa16bace5165d5d49aaf	14	{"move":"fire","seat":0,"cells":["C3"]}		1798757280163
890dfa16bace5165d5d49aaf	15	{"move":"fire","seat":0,"cells":["D0"]}		1798757280171
890dfa16bace5165d5d49aaf	16	{"move":"fire","seat":0,"cells":["D1"]}		1798757280210
890dfa16bace5165d5d49aaf	17	{"move":"fire","seat":0,"cells":["D2"]}		1798757280222
d9acc80475b6c815bc8f310f	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757280240
d9acc80475b6c815bc8f310f	2	{"move":"join","seat":1,"name":"Player 2"}		1798757280252
d9acc80475b6c815bc8f310f	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A1","A2"]},{"name":"Tug","cells":["C2","D2"]}]}	a1e9bfd6a5c2c29bdd21094b879e3c11688fd13166adfa74b9be6f1906fb5899	1798757280267
d9acc80475b6c815bc8f310f	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["D3","D4"]}]}	d9ff8ff82e04ffa509153be037c0147eda24fb5ea4ac0ce2388bc4d13ec756a2	1798757280282
d9acc80475b6c815bc8f310f	5	{"move":"resign","seat":0,"reason":"abandoned"}		1798757280298
6eb259fc3e938b5f7e305183	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757280319
6eb259fc3e938b5f7e305183	2	{"move":"resign","seat":0,"reason":"resigned"}		1798757280338
94a83c0ce1302089e727c26c	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757280351
94a83c0ce1302089e727c26c	2	{"move":"join","seat":1,"name":"Player 2"}		1798757280361
94a83c0ce1302089e727c26c	3	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["E9","F9","G9","H9","I9"]},{"name":"Battleship","cells":["E4","E5","E6","E7"]},{"name":"Cruiser","cells":["G3","H3","I3"]},{"name":"Submarine","cells":["B5","B6","B7"]},{"name":"Destroyer","cells":["G4","G5"]}]}	9e2900b78b1404755de5883278952590b99ee64ac1735213828d5cddeee0d6cf	1798757280393
94a83c0ce1302089e727c26c	4	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["D2","E2","F2","G2","H2"]},{"name":"Battleship","cells":["A1","B1","C1","D1"]},{"name":"Cruiser","cells":["I8","I9","I10"]},{"name":"Submarine","cells":["E7","E8","E9"]},{"name":"Destroyer","cells":["J8","J9"]}]}	25f51ecb0dd9c1d718bb651303beac953f9c314d218ff83e7f46a8c97f3f7797	1798757280429
94a83c0ce1302089e727c26c	5	{"move":"fire","seat":0,"weapon":"Torpedo","direction":"right","cells":["A5"]}		1798757280461
e70a7ffb61d929de0023bdec	14	{"move":"fire","seat":0,"target":1,"cells":["A2"]}		1798757281929
e70a7ffb61d929de0023bdec	15	{"move":"fire","seat":1,"target":0,"cells":["A4"]}		1798757281941
e70a7ffb61d929de0023bdec	16	{"move":"fire","seat":0,"target":1,"cells":["B2"]}		1798757281962
e70a7ffb61d929de0023bdec	17	{"move":"fire","seat":1,"target":0,"cells":["A5"]}		1798757281975
e70a7ffb61d929de0023bdec	18	{"move":"fire","seat":0,"target":1,"cells":["C2"]}		1798757281994
e70a7ffb61d929de0023bdec	19	{"move":"fire","seat":1,"target":0,"cells":["B5"]}		1798757282002
e70a7ffb61d929de0023bdec	20	{"move":"fire","seat":0,"target":1,"cells":["D2"]}		1798757282030
e70a7ffb61d929de0023bdec	21	{"move":"fire","seat":1,"target":0,"cells":["D1"]}		1798757282035
e70a7ffb61d929de0023bdec	22	{"move":"fire","seat":0,"target":1,"cells":["E2"]}		1798757282064
e70a7ffb61d929de0023bdec	23	{"move":"fire","seat":1,"target":0,"cells":["C1"]}		1798757282077
afaa127ea73fd56f62c45b53	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757282097
afaa127ea73fd56f62c45b53	2	{"move":"join","seat":1,"name":"Player 2"}		1798757282121
afaa127ea73fd56f62c45b53	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["B1","C1"]}]}	e56726cd55afb87ab64904c6569e232ce17ca482674fb693e9b14a74cf8e95d7	1798757282148
afaa127ea73fd56f62c45b53	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A2","B2"]},{"name":"Tug","cells":["B3","C3"]}]}	11a48e36ed4b3c258428a6c1446fd5fd0ba99467bbe993a78e595655010a563e	1798757282169
afaa127ea73fd56f62c45b53	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757282183
afaa127ea73fd56f62c45b53	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757282201
afaa127ea73fd56f62c45b53	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757282237
afaa127ea73fd56f62c45b53	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798757282245
afaa127ea73fd56f62c45b53	9	{"move":"fire","seat":0,"target":1,"cells":["C1"]}		1798757282269
afaa127ea73fd56f62c45b53	10	{"move":"fire","seat":1,"target":0,"cells":["C1"]}		1798757282283
ca76669b22d943721b008715	6	{"move":"fire","seat":0,"cells":["А1","Б1"]}		1798757279680
ca76669b22d943721b008715	7	{"move":"fire","seat":1,"cells":["Б1","В1"]}		1798757279693
ca76669b22d943721b008715	8	{"move":"fire","seat":2,"cells":["Д4","Г3"]}		1798757279701
ca76669b22d943721b008715	9	{"move":"fire","seat":3,"cells":["А2","А1"]}		1798757279717
ca76669b22d943721b008715	10	{"move":"fire","seat":0,"cells":["В1","Г1"]}		1798757279738
ca76669b22d943721b008715	11	{"move":"fire","seat":1,"cells":["А4","Г4"]}		1798757279753
ca76669b22d943721b008715	12	{"move":"fire","seat":2,"cells":["Г4","В4"]}		1798757279766
ca76669b22d943721b008715	13	{"move":"fire","seat":3,"cells":["Б3","Д3"]}		1798757279783
ca76669b22d943721b008715	14	{"move":"fire","seat":0,"cells":["Д1","А2"]}		1798757279803
ca76669b22d943721b008715	15	{"move":"fire","seat":1,"cells":["А3","Д1"]}		1798757279819
ca76669b22d943721b008715	16	{"move":"fire","seat":2,"cells":["Г5","В5"]}		1798757279835
ca76669b22d943721b008715	17	{"move":"fire","seat":3,"cells":["В4","Б5"]}		1798757279847
ca76669b22d943721b008715	18	{"move":"fire","seat":0,"cells":["Б2","В2"]}		1798757279866
ca76669b22d943721b008715	19	{"move":"fire","seat":1,"cells":["Д5","А5"]}		1798757279875
94a83c0ce1302089e727c26c	6	{"move":"fire","seat":1,"weapon":"Sonar","direction":"down","cells":["H8"]}		1798757280509
94a83c0ce1302089e727c26c	7	{"move":"fire","seat":0,"weapon":"Bomb","direction":"down","cells":["C2"]}		1798757280543
67c7e844e7b637c0d1716825	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757280570
67c7e844e7b637c0d1716825	2	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["B8","C8","D8","E8","F8"]},{"name":"Battleship","cells":["E1","E2","E3","E4"]},{"name":"Cruiser","cells":["G10","H10","I10"]},{"name":"Submarine","cells":["B10","C10","D10"]},{"name":"Destroyer","cells":["F9","G9"]}]}	20ba1eef90499fcd358b3bbf989f497d770d8875f66a3909b4d99ae71885a648	1798757280570
67c7e844e7b637c0d1716825	3	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["A1","B1","C1","D1","E1"]},{"name":"Battleship","cells":["J7","J8","J9","J10"]},{"name":"Cruiser","cells":["B3","B4","B5"]},{"name":"Submarine","cells":["E8","E9","E10"]},{"name":"Destroyer","cells":["I4","J4"]}]}	22af2a990e0e1450a566af4cc021c84da097e4ddaeb473d7bc50c4613d49f093	1798757280614
67c7e844e7b637c0d1716825	4	{"move":"fire","seat":0,"weapon":"Torpedo","direction":"right","cells":["A5"]}		1798757280638
67c7e844e7b637c0d1716825	5	{"move":"fire","seat":1,"target":0,"weapon":"Sonar","direction":"down","cells":["F5"]}		1798757280643
67c7e844e7b637c0d1716825	6	{"move":"fire","seat":0,"weapon":"Sonar","direction":"down","cells":["H8"]}		1798757280661
67c7e844e7b637c0d1716825	7	{"move":"fire","seat":1,"target":0,"weapon":"Bomb","direction":"down","cells":["C8"]}		1798757280668
67c7e844e7b637c0d1716825	8	{"move":"fire","seat":0,"weapon":"Bomb","direction":"down","cells":["C2"]}		1798757280685
67c7e844e7b637c0d1716825	9	{"move":"fire","seat":1,"target":0,"weapon":"Sonar","direction":"down","cells":["C2"]}		1798757280694
67c7e844e7b637c0d1716825	10	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757280715
67c7e844e7b637c0d1716825	11	{"move":"fire","seat":1,"target":0,"weapon":"Sonar","direction":"down","cells":["I8"]}		1798757280722
67c7e844e7b637c0d1716825	12	{"move":"fire","seat":0,"target":1,"cells":["E1"]}		1798757280739
67c7e844e7b637c0d1716825	13	{"move":"fire","seat":1,"target":0,"weapon":"Air strike","direction":"down","cells":["D2"]}		1798757280750
67c7e844e7b637c0d1716825	14	{"move":"fire","seat":0,"target":1,"cells":["F1"]}		1798757280769
67c7e844e7b637c0d1716825	15	{"move":"fire","seat":1,"target":0,"weapon":"Air strike","direction":"down","cells":["F1"]}		1798757280772
67c7e844e7b637c0d1716825	16	{"move":"fire","seat":0,"target":1,"cells":["G1"]}		1798757280791
67c7e844e7b637c0d1716825	17	{"move":"fire","seat":1,"target":0,"weapon":"Barrage","direction":"right","cells":["B1"]}		1798757280804
67c7e844e7b637c0d1716825	18	{"move":"fire","seat":0,"target":1,"cells":["H1"]}		1798757280826
67c7e844e7b637c0d1716825	19	{"move":"fire","seat":1,"target":0,"weapon":"Barrage","direction":"down","cells":["H8"]}		1798757280832
67c7e844e7b637c0d1716825	20	{"move":"fire","seat":0,"target":1,"cells":["I1"]}		1798757280850
67c7e844e7b637c0d1716825	21	{"move":"fire","seat":1,"target":0,"weapon":"Torpedo","direction":"left","cells":["J3"]}		1798757280856
67c7e844e7b637c0d1716825	22	{"move":"fire","seat":0,"target":1,"cells":["J1"]}		1798757280872
67c7e844e7b637c0d1716825	23	{"move":"fire","seat":1,"target":0,"cells":["B4"]}		1798757280877
67c7e844e7b637c0d1716825	24	{"move":"fire","seat":0,"target":1,"cells":["A2"]}		1798757280900
67c7e844e7b637c0d1716825	25	{"move":"fire","seat":1,"target":0,"cells":["B5"]}		1798757280906
67c7e844e7b637c0d1716825	26	{"move":"fire","seat":0,"target":1,"cells":["E2"]}		1798757280927
67c7e844e7b637c0d1716825	27	{"move":"fire","seat":1,"target":0,"weapon":"Torpedo","direction":"left","cells":["J10"]}		1798757280931
67c7e844e7b637c0d1716825	28	{"move":"fire","seat":0,"target":1,"cells":["F2"]}		1798757280953
67c7e844e7b637c0d1716825	29	{"move":"fire","seat":1,"target":0,"cells":["I10"]}		1798757280959
67c7e844e7b637c0d1716825	30	{"move":"fire","seat":0,"target":1,"cells":["G2"]}		1798757280975
67c7e844e7b637c0d1716825	31	{"move":"fire","seat":1,"target":0,"cells":["J9"]}		1798757280981
67c7e844e7b637c0d1716825	32	{"move":"fire","seat":0,"target":1,"cells":["H2"]}		1798757281000
67c7e844e7b637c0d1716825	33	{"move":"fire","seat":1,"target":0,"cells":["J8"]}		1798757281009
67c7e844e7b637c0d1716825	34	{"move":"fire","seat":0,"target":1,"cells":["I2"]}		1798757281026
67c7e844e7b637c0d1716825	35	{"move":"fire","seat":1,"target":0,"cells":["J7"]}		1798757281042
67c7e844e7b637c0d1716825	36	{"move":"fire","seat":0,"target":1,"cells":["J2"]}		1798757281062
67c7e844e7b637c0d1716825	37	{"move":"fire","seat":1,"target":0,"cells":["I6"]}		1798757281066
67c7e844e7b637c0d1716825	38	{"move":"fire","seat":0,"target":1,"cells":["A3"]}		1798757281079
67c7e844e7b637c0d1716825	39	{"move":"fire","seat":1,"target":0,"cells":["E10"]}		1798757281083
67c7e844e7b637c0d1716825	40	{"move":"fire","seat":0,"target":1,"cells":["E3"]}		1798757281095
67c7e844e7b637c0d1716825	41	{"move":"fire","seat":1,"target":0,"cells":["F10"]}		1798757281105
67c7e844e7b637c0d1716825	42	{"move":"fire","seat":0,"target":1,"cells":["F3"]}		1798757281135
67c7e844e7b637c0d1716825	43	{"move":"fire","seat":1,"target":0,"cells":["E9"]}		1798757281139
67c7e844e7b637c0d1716825	44	{"move":"fire","seat":0,"target":1,"cells":["G3"]}		1798757281163
67c7e844e7b637c0d1716825	45	{"move":"fire","seat":1,"target":0,"cells":["E8"]}		1798757281171
67c7e844e7b637c0d1716825	46	{"move":"fire","seat":0,"target":1,"cells":["H3"]}		1798757281189
67c7e844e7b637c0d1716825	47	{"move":"fire","seat":1,"target":0,"cells":["J5"]}		1798757281198
67c7e844e7b637c0d1716825	48	{"move":"fire","seat":0,"target":1,"cells":["I3"]}		1798757281214
67c7e844e7b637c0d1716825	49	{"move":"fire","seat":1,"target":0,"cells":["A6"]}		1798757281219
67c7e844e7b637c0d1716825	50	{"move":"fire","seat":0,"target":1,"cells":["J3"]}		1798757281235
67c7e844e7b637c0d1716825	51	{"move":"fire","seat":1,"target":0,"cells":["I4"]}		1798757281240
67c7e844e7b637c0d1716825	52	{"move":"fire","seat":0,"target":1,"cells":["A4"]}		1798757281270
67c7e844e7b637c0d1716825	53	{"move":"fire","seat":1,"target":0,"cells":["I5"]}		1798757281277
67c7e844e7b637c0d1716825	54	{"move":"fire","seat":0,"target":1,"cells":["B4"]}		1798757281318
67c7e844e7b637c0d1716825	55	{"move":"fire","seat":1,"target":0,"cells":["H4"]}		1798757281339
67c7e844e7b637c0d1716825	56	{"move":"fire","seat":0,"target":1,"cells":["C4"]}		1798757281366
67c7e844e7b637c0d1716825	57	{"move":"fire","seat":1,"target":0,"cells":["J4"]}		1798757281384
c6dbc2d2ff70fa94bc2bd483	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757281408
c6dbc2d2ff70fa94bc2bd483	2	{"move":"join","seat":1,"name":"Player 2"}		1798757281434
c6dbc2d2ff70fa94bc2bd483	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D3","D4"]},{"name":"Ferry","cells":["B3","B4","B5"]}]}	10d49c1e0a93f002d9bc0d59e2398fa753ce8ff01e2d0861f52806bb630651c7	1798757281472
c6dbc2d2ff70fa94bc2bd483	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["C2","D2"]},{"name":"Ferry","cells":["A1","A2","A3"]}]}	7f00dc7df5afb446b668f283dfc15472fcab8d59363f632340f469df7a60e9de	1798757281493
c6dbc2d2ff70fa94bc2bd483	5	{"move":"fire","seat":0,"weapon":"Flèche","direction":"down","cells":["B2"]}		1798757281528
c6dbc2d2ff70fa94bc2bd483	6	{"move":"fire","seat":1,"weapon":"Ping","direction":"right","cells":["D4"]}		1798757281559
c6dbc2d2ff70fa94bc2bd483	7	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757281599
c6dbc2d2ff70fa94bc2bd483	8	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757281629
c6dbc2d2ff70fa94bc2bd483	9	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757281642
c6dbc2d2ff70fa94bc2bd483	10	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798757281665
e70a7ffb61d929de0023bdec	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757281685
e70a7ffb61d929de0023bdec	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Ferry","cells":["A3","A4","A5"]}]}	2ad3a5201f47e3f822d9b2561d72ef92323b95b6085535d3401fd3bc981def35	1798757281685
e70a7ffb61d929de0023bdec	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C1","D1"]},{"name":"Ferry","cells":["A3","A4","A5"]}]}	edf8e730410490189610183853609658dfab46d272c681e072d02aa6fbf5ae47	1798757281721
e70a7ffb61d929de0023bdec	4	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757281748
e70a7ffb61d929de0023bdec	5	{"move":"fire","seat":1,"target":0,"weapon":"Flèche","direction":"down","cells":["C2"]}		1798757281761
e70a7ffb61d929de0023bdec	6	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757281790
e70a7ffb61d929de0023bdec	7	{"move":"fire","seat":1,"target":0,"weapon":"Flèche","direction":"down","cells":["B3"]}		1798757281805
e70a7ffb61d929de0023bdec	8	{"move":"fire","seat":0,"target":1,"cells":["C1"]}		1798757281842
e70a7ffb61d929de0023bdec	9	{"move":"fire","seat":1,"target":0,"weapon":"Ping","direction":"down","cells":["A2"]}		1798757281847
e70a7ffb61d929de0023bdec	10	{"move":"fire","seat":0,"target":1,"cells":["D1"]}		1798757281871
e70a7ffb61d929de0023bdec	11	{"move":"fire","seat":1,"target":0,"cells":["A2"]}		1798757281880
e70a7ffb61d929de0023bdec	12	{"move":"fire","seat":0,"target":1,"cells":["E1"]}		1798757281895
e70a7ffb61d929de0023bdec	13	{"move":"fire","seat":1,"target":0,"cells":["A3"]}		1798757281903
2cabfb87fd3625a0cd9ff81a	6	{"move":"resign","seat":1,"reason":"timed-out"}		1798757288000
afaa127ea73fd56f62c45b53	11	{"move":"fire","seat":0,"target":1,"cells":["D1"]}		1798757282298
afaa127ea73fd56f62c45b53	12	{"move":"fire","seat":1,"target":0,"cells":["D1"]}		1798757282339
afaa127ea73fd56f62c45b53	13	{"move":"fire","seat":0,"target":1,"cells":["A2"]}		1798757282376
afaa127ea73fd56f62c45b53	14	{"move":"fire","seat":1,"target":0,"cells":["A2"]}		1798757282409
afaa127ea73fd56f62c45b53	15	{"move":"fire","seat":0,"target":1,"cells":["B2"]}		1798757282452
afaa127ea73fd56f62c45b53	16	{"move":"fire","seat":1,"target":0,"cells":["B2"]}		1798757282485
afaa127ea73fd56f62c45b53	17	{"move":"fire","seat":0,"target":1,"cells":["C2"]}		1798757282509
afaa127ea73fd56f62c45b53	18	{"move":"fire","seat":1,"target":0,"cells":["C2"]}		1798757282531
afaa127ea73fd56f62c45b53	19	{"move":"fire","seat":0,"target":1,"cells":["D2"]}		1798757282554
afaa127ea73fd56f62c45b53	20	{"move":"fire","seat":1,"target":0,"cells":["D2"]}		1798757282570
afaa127ea73fd56f62c45b53	21	{"move":"fire","seat":0,"target":1,"cells":["A3"]}		1798757282590
afaa127ea73fd56f62c45b53	22	{"move":"fire","seat":1,"target":0,"cells":["A3"]}		1798757282611
afaa127ea73fd56f62c45b53	23	{"move":"fire","seat":0,"target":1,"cells":["B3"]}		1798757282630
afaa127ea73fd56f62c45b53	24	{"move":"fire","seat":1,"target":0,"cells":["B3"]}		1798757282646
fce3d0072a251d9d262b63f2	1	{"move":"join","seat":0,"name":"Player 2"}		1798757282674
fce3d0072a251d9d262b63f2	2	{"move":"join","seat":1,"name":"Åda 🚢"}		1798757282696
fce3d0072a251d9d262b63f2	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["B2","C2"]}]}	be766db8537f0206a3c43355fbc1469ee4963b3ca7f331b0fa2f2ead69f8fee1	1798757282707
fce3d0072a251d9d262b63f2	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A2","B2"]},{"name":"Tug","cells":["C3","D3"]}]}	eb5404d7888d789af9462271fce10a23150f5033886065e0dedaf0e738fd0873	1798757282719
fce3d0072a251d9d262b63f2	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757282737
fce3d0072a251d9d262b63f2	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757282745
aab9ff5c0c42c40043d2d9fe	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757282759
aab9ff5c0c42c40043d2d9fe	2	{"move":"join","seat":1,"name":"Player 2"}		1798757282774
aab9ff5c0c42c40043d2d9fe	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A3","A4"]},{"name":"Tug","cells":["C1","D1"]}]}	b06923ca514fd42258a14731495b139fdce8080a61d8a7a79a4ce8b35e397c5b	1798757282792
aab9ff5c0c42c40043d2d9fe	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","A2"]},{"name":"Tug","cells":["A3","B3"]}]}	9f607c5beb6b092e408fb3fa3723d40950cdf4378c01753d4a9ecfc5a6279c52	1798757282808
aab9ff5c0c42c40043d2d9fe	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757282838
aab9ff5c0c42c40043d2d9fe	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757282860
aab9ff5c0c42c40043d2d9fe	7	{"move":"resign","seat":0,"reason":"resigned"}		1798757282875
510fa779539dc93f82a3678a	1	{"move":"join","seat":1,"name":"Åda 🚢"}		1798757282898
ea115f909bc319bddc2ddeaf	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798757282911
ea115f909bc319bddc2ddeaf	2	{"move":"join","seat":1,"name":"Player 2"}		1798757282931
ea115f909bc319bddc2ddeaf	3	{"move":"resign","seat":1,"reason":"resigned"}		1798757282954
1b7789e3636e0f0168d3058e	1	{"move":"join","seat":1,"name":"Åda 🚢"}		1798757282969
1b7789e3636e0f0168d3058e	2	{"move":"resign","seat":1,"reason":"resigned"}		1798757282992
488c9c819da1388083f32b52	3	{"move":"resign","seat":0,"reason":"timed-out"}		1798757337760
36af393ccc461621e8c626c0	1	{"move":"join","seat":1,"name":"Bo"}		1798757337781
36af393ccc461621e8c626c0	2	{"move":"join","seat":0,"name":"Bo (2)"}		1798757337802
36af393ccc461621e8c626c0	3	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["G5","G6","G7","G8","G9"]},{"name":"Battleship","cells":["B5","C5","D5","E5"]},{"name":"Cruiser","cells":["J8","J9","J10"]},{"name":"Submarine","cells":["C6","C7","C8"]},{"name":"Destroyer","cells":["C1","C2"]}]}	377ed24701c6a0822f8289dc858177615935f99abc930c469f98bbe0d5be2c88	1798757337832
36af393ccc461621e8c626c0	4	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["D7","E7","F7","G7","H7"]},{"name":"Battleship","cells":["B6","C6","D6","E6"]},{"name":"Cruiser","cells":["F3","G3","H3"]},{"name":"Submarine","cells":["C2","D2","E2"]},{"name":"Destroyer","cells":["E8","F8"]}]}	085cb29bd790c2840a09d8f8c65445235709d853e271f8fddebcb09587bbb699	1798757337869
36af393ccc461621e8c626c0	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798757337887
36af393ccc461621e8c626c0	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798757337909
36af393ccc461621e8c626c0	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798757337919
36af393ccc461621e8c626c0	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798757337932
2802abd4bf5f462118cf1672	1	{"move":"join","seat":0,"name":"Bo"}		1798757337947
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (id, name, key_hash, bot, banned, created_at) FROM stdin;
31fff89552e7dc30d89013f5	Åda 🚢	361130a68a1c5e1062c3858fe0d6298495afdbc79773e574437aaef79218a000	0	0	1798757244192
a1881be2185b67492c825862	Bo	f13ecfd87ee3dd46cacdb29866e6d4dbb165aa3ea3d78b38cc30fda800c1a723	0	0	1798757244238
40d019d9569b050b1e3193b7	Чарли	0e90325cfe22b7438f9c75633e492b6e1c923d7c8daec84a55583c491160db0a	0	0	1798757244259
807e1525240caacb674409ba	Di	2ca2b675cf837b8015bb25389636b9ef4aa9bf25ad47e0037b8bdf8f0afcf1cf	0	0	1798757245065
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, preset, bot, rating, deviation, volatility, games) FROM stdin;
31fff89552e7dc30d89013f5	classic	0	1662.310893844691	290.3189636628836	0.05999965667822835	1
a1881be2185b67492c825862	classic	0	1337.689106155309	290.3189636628836	0.05999965667822835	1
31fff89552e7dc30d89013f5	arsenal	0	1662.310893844691	290.3189636628836	0.05999965667822835	1
a1881be2185b67492c825862	arsenal	0	1337.689106155309	290.3189636628836	0.05999965667822835	1
\.


--
-- Data for Name: receipts; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.receipts (key_hash, request_hash, game, seat) FROM stdin;
\.


--
-- Data for Name: reports; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.reports (game, player, reporter, name, note, made_at) FROM stdin;
f79dad3df6ee17d02280c3af	31fff89552e7dc30d89013f5	a1881be2185b67492c825862	Åda 🚢	Too good	1798757244423
a3cff006951cb91b6ccd4906	31fff89552e7dc30d89013f5	a1881be2185b67492c825862	Åda 🚢	Too good	1798757244781
\.


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rounds (tournament, round, entrant, opponent, game, starts, result) FROM stdin;
5760fe6b8656b12a71d521a6	1	2	0		0	bye
5760fe6b8656b12a71d521a6	1	3	1	569ac77cc7fd4bb8281dc77a	1	absent
5760fe6b8656b12a71d521a6	1	1	3	569ac77cc7fd4bb8281dc77a	0	win
04fdc9f0b885ffe9729d6f03	1	3	0		0	bye
04fdc9f0b885ffe9729d6f03	1	2	1	a38518cf476054efff0a6a3e	1	absent
04fdc9f0b885ffe9729d6f03	1	1	2	a38518cf476054efff0a6a3e	0	win
1d4cbd7db1fe4dcfd5392539	1	1	0		0	bye
1d4cbd7db1fe4dcfd5392539	1	2	3	c5e4daa439eb497d08e18664	1	playing
1d4cbd7db1fe4dcfd5392539	1	3	2	c5e4daa439eb497d08e18664	0	playing
4f5fc17a5abff1d28a71f2ed	1	2	0		0	bye
4f5fc17a5abff1d28a71f2ed	1	1	3	e5a9992ba8f2695e207348bb	1	absent
4f5fc17a5abff1d28a71f2ed	1	3	1	e5a9992ba8f2695e207348bb	0	win
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, up_from, up_until) FROM stdin;
fb003028-bad1-4750-a473-43a33e696018	1798757244068	1798757337964
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, seat, player, created_at, rating, deviation, outcome, rating_change, shots, hits, expected, on_offer, withdrawal) FROM stdin;
dfc46e4747668248b1ccadb0	0	807e1525240caacb674409ba	1798757245085	\N	\N	\N	\N	\N	\N	\N	\N	\N
e7411be44e82301d26aef04c	0	807e1525240caacb674409ba	1798757245158	\N	\N	\N	\N	\N	\N	\N	\N	\N
97515d87cad9d5c2c6c7b842	0	807e1525240caacb674409ba	1798757245202	\N	\N	\N	\N	\N	\N	\N	\N	\N
3e485d42a41fc604408fa9c8	0	807e1525240caacb674409ba	1798757245243	\N	\N	\N	\N	\N	\N	\N	\N	\N
c5e4daa439eb497d08e18664	0	a1881be2185b67492c825862	1798757258226	1337.689106155309	290.3189636628836	\N	\N	\N	\N	\N	\N	\N
c5e4daa439eb497d08e18664	1	40d019d9569b050b1e3193b7	1798757258226	1500	350	\N	\N	\N	\N	\N	\N	\N
a38518cf476054efff0a6a3e	0	a1881be2185b67492c825862	1798757252203	1337.689106155309	290.3189636628836	loss	\N	0	0	0	0	removed
a38518cf476054efff0a6a3e	1	31fff89552e7dc30d89013f5	1798757252203	1662.310893844691	290.3189636628836	win	\N	0	0	0	0	\N
569ac77cc7fd4bb8281dc77a	0	40d019d9569b050b1e3193b7	1798757246182	1500	350	loss	\N	0	0	0	0	withdrawn
569ac77cc7fd4bb8281dc77a	1	31fff89552e7dc30d89013f5	1798757246182	1662.310893844691	290.3189636628836	win	\N	0	0	0	0	\N
a3cff006951cb91b6ccd4906	0	31fff89552e7dc30d89013f5	1798757244680	1500	350	win	162.310893844691	2	0	0.1586636732162842	0.4301021525753621	\N
a3cff006951cb91b6ccd4906	1	a1881be2185b67492c825862	1798757244680	1500	350	loss	-162.310893844691	2	0	0.1586636732162842	0.4301021525753621	\N
f79dad3df6ee17d02280c3af	0	31fff89552e7dc30d89013f5	1798757244280	1500	350	win	162.310893844691	2	0	0.1586636732162842	0.4301021525753621	\N
f79dad3df6ee17d02280c3af	1	a1881be2185b67492c825862	1798757244280	1500	350	loss	-162.310893844691	2	0	0.1586636732162842	0.4301021525753621	\N
e5a9992ba8f2695e207348bb	0	31fff89552e7dc30d89013f5	1798757261251	1662.310893844691	290.3189636628836	loss	\N	0	0	0	0	withdrawn
e5a9992ba8f2695e207348bb	1	40d019d9569b050b1e3193b7	1798757261251	1500	350	win	\N	0	0	0	0	\N
\.


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.secrets (number, secret) FROM stdin;
\.


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.settings (name, setting) FROM stdin;
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (game, token_hash, seat, player, key_hash) FROM stdin;
f79dad3df6ee17d02280c3af	7f164e08a56a69df5673db802e6dfe5dc6d46865c065e7937e374722e3c4ad10	0	31fff89552e7dc30d89013f5	361130a68a1c5e1062c3858fe0d6298495afdbc79773e574437aaef79218a000
f79dad3df6ee17d02280c3af	8b1cd629af42d6fea339792452a398ce1f0e0a3ede87e107c218d207770fceea	1	a1881be2185b67492c825862	f13ecfd87ee3dd46cacdb29866e6d4dbb165aa3ea3d78b38cc30fda800c1a723
a3cff006951cb91b6ccd4906	8210a449d2716a37beab6717617dbaa58f05624d0edacd3058a34b238e5a8688	0	31fff89552e7dc30d89013f5	361130a68a1c5e1062c3858fe0d6298495afdbc79773e574437aaef79218a000
a3cff006951cb91b6ccd4906	f8173abec0540a0161c10fb4e6cf233ff785ee8ecd7188e5cd33809057b7a231	1	a1881be2185b67492c825862	f13ecfd87ee3dd46cacdb29866e6d4dbb165aa3ea3d78b38cc30fda800c1a723
dfc46e4747668248b1ccadb0	afcf45280ee88440b95cbec1a6eead018efae1958715d4ed53880cedba39268e	0	807e1525240caacb674409ba	e9f37b4b15bdad4be37d5a83dcdca30f831dd3578296df8cef10a55de939c024
dfc46e4747668248b1ccadb0	dfed2ba974c8b51bfc3a089ad52cc2c42e6fb2accf384901d4a9d52179ff78b7	0	807e1525240caacb674409ba	e9f37b4b15bdad4be37d5a83dcdca30f831dd3578296df8cef10a55de939c024
e7411be44e82301d26aef04c	02b12b3a97854ceb8a0b97fc36777ddce9d04a5758d133e2ba143327fdd72495	0	807e1525240caacb674409ba	e9f37b4b15bdad4be37d5a83dcdca30f831dd3578296df8cef10a55de939c024
97515d87cad9d5c2c6c7b842	c873c133279ffaaa2af68056b974b2994efb17aebcb8d91bd5611a21bca4505f	0	807e1525240caacb674409ba	2ca2b675cf837b8015bb25389636b9ef4aa9bf25ad47e0037b8bdf8f0afcf1cf
97515d87cad9d5c2c6c7b842	dedd3d87ac851bfd8cc809ee550f0de0a45f40b3feee3e409102cc1c6ea55337	0	807e1525240caacb674409ba	2ca2b675cf837b8015bb25389636b9ef4aa9bf25ad47e0037b8bdf8f0afcf1cf
3e485d42a41fc604408fa9c8	f84acf8018730efd5ef81d311288e33e9461b40486cdf98454c2affaf4b184d5	0	807e1525240caacb674409ba	2ca2b675cf837b8015bb25389636b9ef4aa9bf25ad47e0037b8bdf8f0afcf1cf
db4c00be37b93b3ca65d47ab	1130c40b507fe510f98c6ed3ab64b5909e5d8059a61701ddf3ec1d95757f1cf8	0		ended
db4c00be37b93b3ca65d47ab	07939600cb558731451ef67fa467d14fb7e406ff8a9c75f71f0724f1064530e2	0		ended
4b0f87824a1190861dfc7874	906823a74a55967e9947dd54da547d1936436c1e2ad67aa983dfac9d479d1167	0		ended
488c9c819da1388083f32b52	60c30628dff1e6163bb4aca983f54c213c2fd1f67ad3c4f27bc52869642f70ac	0		
488c9c819da1388083f32b52	dea167e115f44726836157365157076d8ddfb7daec5a34729410db24d774678b	1		
2cabfb87fd3625a0cd9ff81a	96f004e13ecf636a30b93447b3b476e01c1e6a760701e5593a42066595dadf42	0		
2cabfb87fd3625a0cd9ff81a	b48a28af9ad2c2c4482a83c280a919f3ec76ab525d53fc66bd1a65dd8d36f7fe	1		
9c029eeb7eef461bd11c9cb0	0fdadc80d6678f21dcb398fe48206afe24afe9c5f1f160a18a3007ad0181a89a	0		
8468ddf5969d51e64c5efbd0	ce8e46b60530f9188e58aad7f502e149192d1ef50d9f19ee002c88b7aaff6300	0		
2d088418556056e905767850	dfe337e41395a58b0192a24c397b99e067204a22e642b1375bdfa3912cc442a5	0		
5a815747f276bd0e428a43e7	474370e86319553f7c3dcd8d63c67f8d934be394bf5f13f424098658d242220d	0		
5a815747f276bd0e428a43e7	d70e14e9139c8dcd70a1738d75b138b4a49725fe0a9aa92ab936286217f0382a	1		
6512c2c281f9afe8b362ba32	0cff9758bbe8e0e01e51b419ad53eac505117b25834f63a459ca5b22f16b1046	0		
6512c2c281f9afe8b362ba32	70255955b89d38ccaad52e0e68fa205ccac75339fea18ef1063f2d1600fb730e	1		
dd92d1cf6d7d276f8b4a7945	518d5347fe66f7c21ba99fe452b4488bcaea125f9cdeb2c93a0963127eb7f5c6	0		
dd92d1cf6d7d276f8b4a7945	52762e29950aa25b33f91568903278b93d927feb4cd0be48c6bbd985f20a5cd3	1		
a911240d93153f43f19b8c0b	c4dd194e5e7a9b053889ac006aed66430dadad9a68922ebb9c0b1061331e2f54	0		
a911240d93153f43f19b8c0b	1a2ad5f8362d03bc9e41a032574e86bdb161dfbae92a067a12fdeb147e3540d3	1		
3fd42433dde67ca67613ed11	e67d207ee384ae796a9c1356cf313992a3fb455ce8c0aa8fdf2a5b492a9779cc	0		
15e7b4027df19736112bb732	372875d583667f44282a1e1a33d59d227b0166fb9c1c72eab77fc3735995e72e	0		
94c9f5ce2b27f3e049506dc5	4f5fbe148fffdabf79b922c1143f074c2216c4eedc9f81fae66d32b4f4619c22	0		
067923b18e81d41f52bd8899	71b01541d9654d95b6faaa5dba081fe58e46d35013a462b9fb5e38950e47d251	0		
067923b18e81d41f52bd8899	ce49941f121f716bc15f47f6167d6eef85e1ba4d9064e9bd9825822ee005eb70	1		
baf348c54fdfc37ae8c4f3cd	61392bdca86befcecf5a40db5ed0097ecb5890bad17fa38a7b1b6eb401ef5eb6	0		
baf348c54fdfc37ae8c4f3cd	337d52c3c47056ca3bb72409051f124687d36ab607ebf1131181f4fd78f94851	1		
baf348c54fdfc37ae8c4f3cd	ec250fb6aeb4197b0ea848fedce65a15ddcb6e3737f03ebd778084a91e18e51b	2		
ec1e6a9b17557c890f39f069	87d52a6ac1b07798ea9f438a59857d10f522a35a0afc8e84e23a4905b82a3510	0		
ec1e6a9b17557c890f39f069	33733db5dfe3f0fd64c2e3a9f695146f11020613d63f8118d84573e60110fba1	1		
3dfd7096adf749fb410f1996	8b163e78abeae06e987fccedc8b1520f0b742863efc18988a4252e05edee75a1	0		
3dfd7096adf749fb410f1996	afcda99ab1a06a58bc8ddd50f17ad1139bb0386507ba74872338942f1476101a	2		
d3184b66d8481b4358b2766b	e46dd9432b3edcc88c5f6a75bbfd5d39b59462a6e2b10ab6de6096c198951155	0		
ca76669b22d943721b008715	9b58c339a2145f96777ae2d9c5a981f286a8ca4c659bf1808adfe261479516fd	0		
890dfa16bace5165d5d49aaf	ba6edee15ae036011aefae8449d09d1f8428d58749220020d83ac4da114bcca2	0		
d9acc80475b6c815bc8f310f	cd608af4ce941057ace9796adaf570564e816efd1a9d1a99569b8f8175040753	0		
d9acc80475b6c815bc8f310f	f3ef722de1a4e396db12ec1d9388e17e84851d9746c029859bc67932d6c8da4b	1		
6eb259fc3e938b5f7e305183	54ab0b560b59c4c9d18638b8e7e5f130d928699bcc324c5327da469ff5de4829	0		
94a83c0ce1302089e727c26c	a76a5a5f5c06e660bf19f3545d5da995b31f718f76dd450b83257ff8561519f0	0		
94a83c0ce1302089e727c26c	e7a6a4a683de6a83fa112c33a62ee58b42c90b719e838e72ec73d31338120c15	1		
67c7e844e7b637c0d1716825	863bb3dac88b2583facff75a8d46ecf309d94f16551296ab372da1d7951dc485	0		
c6dbc2d2ff70fa94bc2bd483	430b84fc4975d1fd9e1810f2c7db05de1921ffff772947203fa8970e797406b2	0		
c6dbc2d2ff70fa94bc2bd483	03bbaf86d0c30ee19542aaffbb1c18d2c6509699e18fd3a1c062cc04c0f2fc5f	1		
e70a7ffb61d929de0023bdec	2f6b2d01b5804a44f47d00b4d7163ad555002aa5e1d1cae296ffd2d173109041	0		
afaa127ea73fd56f62c45b53	0fb2a9522910c48e2d5ad1907399427e32efed64b4b74a7890355d4c14d919c6	0		
afaa127ea73fd56f62c45b53	7634801345795e10eee7f3b841b5ac11f46599a191fc9510ae346fd68123f12d	1		
fce3d0072a251d9d262b63f2	7634801345795e10eee7f3b841b5ac11f46599a191fc9510ae346fd68123f12d	0		
fce3d0072a251d9d262b63f2	0fb2a9522910c48e2d5ad1907399427e32efed64b4b74a7890355d4c14d919c6	1		
aab9ff5c0c42c40043d2d9fe	cbe39e787b914d97b25e5908cd556d9292c57c8c994c26ffca64ed2d6dbefa0e	0		
aab9ff5c0c42c40043d2d9fe	eac301778977330e8ab88b0c11bf62ccf99182842f373fe031414fad46d245be	1		
510fa779539dc93f82a3678a	cbe39e787b914d97b25e5908cd556d9292c57c8c994c26ffca64ed2d6dbefa0e	1		
ea115f909bc319bddc2ddeaf	ce9454a9f6fc550232941b294f59dced9a9fa7ae20107f873c38342574a47159	0		
ea115f909bc319bddc2ddeaf	f7d13bcb3d78d56bec3019d446da721278cceae7abc8a61b559413376e6b61e3	1		
1b7789e3636e0f0168d3058e	ce9454a9f6fc550232941b294f59dced9a9fa7ae20107f873c38342574a47159	1		
36af393ccc461621e8c626c0	e51a1f6c2ff82897f6dbdfeb692ae0ba8823d38b3c6bc0b562420df4915ab4e3	1		
36af393ccc461621e8c626c0	62cbfdda2c91fe13ce18f0bff782e1b1b837369e3197e8e7ba4b628da3ef88cc	0		
2802abd4bf5f462118cf1672	cc49fd7ac159fea433410958ed40d0acaac7bdcdf60b00d6af421aac4b675002	0		
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (id, name, organiser, setup, clock_seconds, pause_seconds, rated, created_at, revision, state, rounds, round, paused_at, ended_at) FROM stdin;
1d4cbd7db1fe4dcfd5392539	Under way	31fff89552e7dc30d89013f5	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798757257745	5	running	3	1	\N	\N
303d4966c227a8c06ff81a7e	Open	31fff89552e7dc30d89013f5	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798757257676	3	open	0	0	\N	\N
04fdc9f0b885ffe9729d6f03	Removed	31fff89552e7dc30d89013f5	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798757251537	8	over	1	1	\N	1798757304184
5760fe6b8656b12a71d521a6	Withdrew	31fff89552e7dc30d89013f5	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798757245386	8	over	1	1	\N	1798757304184
4f5fc17a5abff1d28a71f2ed	Ended early	31fff89552e7dc30d89013f5	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798757260831	10	over	1	1	\N	1798757304184
\.


--
-- Name: arrivals arrivals_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.arrivals
    ADD CONSTRAINT arrivals_pkey PRIMARY KEY (game, seat);


--
-- Name: chat chat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat
    ADD CONSTRAINT chat_pkey PRIMARY KEY (game, number);


--
-- Name: edits edits_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.edits
    ADD CONSTRAINT edits_pkey PRIMARY KEY (number);


--
-- Name: entrants entrants_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.entrants
    ADD CONSTRAINT entrants_pkey PRIMARY KEY (tournament, number);


--
-- Name: flyway_schema_history flyway_schema_history_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


--
-- Name: games games_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.games
    ADD CONSTRAINT games_pkey PRIMARY KEY (id);


--
-- Name: head_to_head head_to_head_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.head_to_head
    ADD CONSTRAINT head_to_head_pkey PRIMARY KEY (player, opponent);


--
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, version);


--
-- Name: players players_key_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_key_hash_key UNIQUE (key_hash);


--
-- Name: players players_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.players
    ADD CONSTRAINT players_pkey PRIMARY KEY (id);


--
-- Name: ratings ratings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ratings
    ADD CONSTRAINT ratings_pkey PRIMARY KEY (player, preset);


--
-- Name: receipts receipts_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.receipts
    ADD CONSTRAINT receipts_pkey PRIMARY KEY (key_hash);


--
-- Name: reports reports_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (game, player, reporter, name);


--
-- Name: rounds rounds_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rounds
    ADD CONSTRAINT rounds_pkey PRIMARY KEY (tournament, round, entrant);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);


--
-- Name: seats seats_game_player_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_game_player_key UNIQUE (game, player);


--
-- Name: seats seats_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.seats
    ADD CONSTRAINT seats_pkey PRIMARY KEY (game, seat);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (number);


--
-- Name: settings settings_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (name);


--
-- Name: tokens tokens_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tokens
    ADD CONSTRAINT tokens_pkey PRIMARY KEY (game, token_hash);


--
-- Name: tournaments tournaments_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tournaments
    ADD CONSTRAINT tournaments_pkey PRIMARY KEY (id);


--
-- Name: entrants_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX entrants_player ON public.entrants USING btree (player);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_due ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: games_finished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_finished ON public.games USING btree (created_at) WHERE (phase = 'over'::text);


--
-- Name: games_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_listed ON public.games USING btree (created_at) WHERE ((access = 'listed'::text) AND (phase = 'waiting'::text));


--
-- Name: games_queue; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_queue ON public.games USING btree (queue) WHERE ((access = 'paired'::text) AND (phase = 'waiting'::text));


--
-- Name: games_to_watch; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_to_watch ON public.games USING btree (created_at) WHERE ((access = 'listed'::text) AND (phase = 'battle'::text));


--
-- Name: games_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_unfinished ON public.games USING btree (created_at) WHERE (phase <> 'over'::text);


--
-- Name: head_to_head_opponent; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX head_to_head_opponent ON public.head_to_head USING btree (opponent);


--
-- Name: players_newest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX players_newest ON public.players USING btree (created_at);


--
-- Name: ratings_best; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX ratings_best ON public.ratings USING btree (preset, bot, rating) WHERE (deviation <= (110)::double precision);


--
-- Name: receipts_game; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX receipts_game ON public.receipts USING btree (game);


--
-- Name: seats_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX seats_player ON public.seats USING btree (player, created_at, game);


--
-- Name: tokens_hash; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_hash ON public.tokens USING btree (token_hash);


--
-- Name: tokens_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tokens_player ON public.tokens USING btree (player);


--
-- Name: tournaments_organiser; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_organiser ON public.tournaments USING btree (organiser);


--
-- Name: tournaments_state; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX tournaments_state ON public.tournaments USING btree (state, created_at);


--
-- PostgreSQL database dump complete
--

\unrestrict 22pNDcpzIyZPt00XBQnngUJ6xfnCHkMbHl97lOJnGyYMjhJugT0IcGr2v9Lcp8B

