--
-- PostgreSQL database dump
--

\restrict pRepOjsyOioOJTsEpmf4j7dgCRctuAsjcELV9ChmqjVsZLVg2ewJUfKt60Dk7p3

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
    on_offer double precision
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
    seat integer NOT NULL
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
    paused_at bigint
);


--
-- Data for Name: arrivals; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.arrivals (game, seat, arrived_at) FROM stdin;
cf662199a0b35bd82a9134db	0	1798697826313
79d0e5f069cf21f1596e5279	0	1798697826326
dd0cb14a58671edc9f894c6f	0	1798697826375
003c585267004785e0caacdf	0	1798697826386
\.


--
-- Data for Name: chat; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.chat (game, number, seat, typed, words, key_hash) FROM stdin;
fa5ca3f595e3a12466959e75	1	0	1	<b>名前</b>	
fa5ca3f595e3a12466959e75	2	1	0	good-game	
\.


--
-- Data for Name: edits; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.edits (number, games, made_at) FROM stdin;
\.


--
-- Data for Name: entrants; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.entrants (tournament, number, player, state) FROM stdin;
b3c42da0e3bba111c74eba06	1	ace056790a7edd8f86d68102	playing
b3c42da0e3bba111c74eba06	2	4756dd62970c373274cf871c	playing
b3c42da0e3bba111c74eba06	3	67116839982a8e646a0a5700	playing
153c263390bd6dd45fb5a08d	1	ace056790a7edd8f86d68102	playing
153c263390bd6dd45fb5a08d	2	4756dd62970c373274cf871c	playing
153c263390bd6dd45fb5a08d	3	67116839982a8e646a0a5700	playing
f5801073d69f5e409894d4e2	1	ace056790a7edd8f86d68102	withdrawn
f5801073d69f5e409894d4e2	2	4756dd62970c373274cf871c	withdrawn
f5801073d69f5e409894d4e2	3	67116839982a8e646a0a5700	withdrawn
\.


--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) FROM stdin;
1	1	games	SQL	V1__games.sql	-1359793484	battleship	2026-12-31 06:16:46.889766	12	t
2	2	arrivals receipts uptime	SQL	V2__arrivals_receipts_uptime.sql	-1307766252	battleship	2026-12-31 06:16:46.913125	20	t
3	3	club	SQL	V3__club.sql	1477412942	battleship	2026-12-31 06:16:46.943315	41	t
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, setup, clock_seconds, access, previous, created_at, phase, due_at, rematch_of_strangers, rated, tournament, queue) FROM stdin;
93d5647eb2cc0c3f831f081f	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	paired	\N	1798697886735	waiting	\N	0	0	\N	classic/15
53cfc3c75eaec203832f8367	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	link	\N	1798697808026	placing	1798784208026	0	1	153c263390bd6dd45fb5a08d	\N
fa5ca3f595e3a12466959e75	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697807057	over	\N	0	1	\N	\N
1b920da0ff274528132dec0e	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	link	\N	1798697811030	over	\N	0	1	f5801073d69f5e409894d4e2	\N
7ea12e589cc9625d026c204b	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826345	waiting	\N	0	0	\N	\N
cb0cb2cbc33089ac9baecbbe	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	listed	\N	1798697826348	waiting	\N	0	0	\N	\N
d03357466baa13aacb61a43e	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (easy)","kind":"easy"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798697826356	waiting	\N	0	0	\N	\N
7d602c7281fc5ddf06cc37db	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826360	placing	\N	0	0	\N	\N
dd0cb14a58671edc9f894c6f	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798697826369	placing	1801289826375	0	0	\N	\N
003c585267004785e0caacdf	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798697826381	battle	1801289826405	0	0	\N	\N
907a3e83571f7a4f9064a8fd	{"rules":{"name":"Harbour ⚓","columns":6,"rows":5,"touching":false,"turn":"salvo","named":"every-hit","labels":"row-letters-from-zero","contest":"battle","ship":[{"name":"Båt B1","length":1},{"name":"Båt","length":2},{"name":"Hook","shape":"#.\\n##"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826410	battle	\N	0	0	\N	\N
73b26512b52387993a752f31	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (easy)","kind":"easy"},{"name":"Computer 3 (medium)","kind":"medium"},{"name":"Computer 4 (hard)","kind":"hard"},{"name":"Computer 5 (expert)","kind":"expert"}]}	0	link	\N	1798697826439	battle	\N	0	0	\N	\N
79d0e5f069cf21f1596e5279	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	10	link	\N	1798697826317	over	\N	0	0	\N	\N
cf662199a0b35bd82a9134db	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	10	link	\N	1798697826305	over	1798697888671	0	0	\N	\N
09228706e81dc95df04b5307	{"rules":{"name":"race","columns":10,"rows":10,"touching":false,"turn":"again-after-hit","named":"when-sunk","labels":"column-letters","contest":"race","ship":[{"name":"L","shape":"#.\\n#.\\n##"},{"name":"I","length":4},{"name":"Dot","length":1,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798697826472	battle	\N	0	0	\N	\N
90b3dea5155f57430a8868cf	{"rules":{"name":"solo-4","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"every-hit","labels":"row-letters-from-zero","contest":"solo","ship":[{"name":"large","length":3},{"name":"small","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"}]}	0	link	\N	1798697826500	battle	\N	0	0	\N	\N
dc32040dbf3ccc8de50ce562	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"overlap","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798697826521	battle	\N	0	0	\N	\N
2798f568f46a560967b9d9ff	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"teams":2,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (hard)","kind":"hard"},{"name":null,"kind":"human"},{"name":"Computer 4 (easy)","kind":"easy"}]}	0	link	\N	1798697826654	battle	\N	0	0	\N	\N
2b95fd5c3a8485c3ef0de5c9	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"shared","anonymousHits":true,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826565	battle	\N	0	0	\N	\N
637b1b9b1f6240dd869e9e4b	{"rules":{"name":"Залив","columns":5,"rows":5,"touching":"corners","turn":"salvo","named":"never","labels":"column-letters","contest":"battle","bends":true,"shots":2,"answers":"totals","letters":"АБВГД","ship":[{"name":"Eel","length":3},{"name":"Slash","shape":"#.\\n.#"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826620	battle	\N	0	0	\N	\N
f3f2f4bd84715a08bb497e5a	{"rules":{"name":"Harbour ⚓","columns":6,"rows":5,"touching":false,"turn":"salvo","named":"every-hit","labels":"row-letters-from-zero","contest":"battle","ship":[{"name":"Båt B1","length":1},{"name":"Båt","length":2},{"name":"Hook","shape":"#.\\n##"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798697826692	over	\N	0	0	\N	\N
8bb3cd1205f81d3c3a083bcf	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	5ae2750fae03acdb418cabd0	1798697827037	battle	\N	0	0	\N	\N
095a1e0c07e500f37de1e6da	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	4fa2eb1781f27f54bd5b5446	1798697827111	waiting	\N	0	0	\N	\N
614d2ba4950dc3825bf4d8b2	{"rules":{"name":"solo-4","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"every-hit","labels":"row-letters-from-zero","contest":"solo","ship":[{"name":"large","length":3},{"name":"small","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"}]}	0	link	\N	1798697826875	over	\N	0	0	\N	\N
3c59e3708e272aab9ac84d07	{"rules":{"name":"Залив","columns":5,"rows":5,"touching":"corners","turn":"salvo","named":"never","labels":"column-letters","contest":"battle","bends":true,"shots":2,"answers":"totals","letters":"АБВГД","ship":[{"name":"Eel","length":3},{"name":"Slash","shape":"#.\\n.#"}]},"seas":"shared","anonymousHits":false,"teams":2,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (easy)","kind":"easy"},{"name":"Computer 3 (easy)","kind":"easy"},{"name":"Computer 4 (easy)","kind":"easy"}]}	0	link	\N	1798697826762	over	\N	0	0	\N	\N
a27bc1769c7364b8c97706c2	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826912	over	\N	0	0	\N	\N
eebfcb4b3dd02d4b8607fef9	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	listed	\N	1798697826930	over	\N	0	0	\N	\N
5ae2750fae03acdb418cabd0	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697826937	over	\N	0	0	\N	\N
14fd00023370b88ac21661fa	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697827117	over	\N	0	0	\N	\N
4fa2eb1781f27f54bd5b5446	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798697827075	over	\N	0	0	\N	\N
61c7ca225d5008c3a6d46db2	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	14fd00023370b88ac21661fa	1798697827126	over	\N	0	0	\N	\N
2d6ca9302630350f10742be1	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	paired	\N	1798697886681	battle	\N	0	0	\N	classic/15
\.


--
-- Data for Name: head_to_head; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.head_to_head (player, opponent, wins, losses, draws) FROM stdin;
ace056790a7edd8f86d68102	4756dd62970c373274cf871c	1	0	0
4756dd62970c373274cf871c	ace056790a7edd8f86d68102	0	1	0
\.


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.moves (game, version, move, secret, made_at) FROM stdin;
fa5ca3f595e3a12466959e75	1	{"move":"join","seat":0,"name":"Åda 🚢"}		1798697807058
fa5ca3f595e3a12466959e75	2	{"move":"join","seat":1,"name":"Bo"}		1798697807068
fa5ca3f595e3a12466959e75	3	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["C5","C6","C7","C8","C9"]},{"name":"Battleship","cells":["C3","D3","E3","F3"]},{"name":"Cruiser","cells":["G3","G4","G5"]},{"name":"Submarine","cells":["E2","F2","G2"]},{"name":"Destroyer","cells":["B5","B6"]}]}	08937c190837818c1d96c01887570e2e2951090df5880360a69a98e239d8e847	1798697807097
fa5ca3f595e3a12466959e75	4	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["C6","D6","E6","F6","G6"]},{"name":"Battleship","cells":["B1","B2","B3","B4"]},{"name":"Cruiser","cells":["C1","D1","E1"]},{"name":"Submarine","cells":["A3","A4","A5"]},{"name":"Destroyer","cells":["A7","A8"]}]}	7e3b8f9a90e2aab4d86743dbd2e73d0db632835aa5c7ba565fc18ab51e1cde3b	1798697807108
fa5ca3f595e3a12466959e75	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697807121
fa5ca3f595e3a12466959e75	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697807130
fa5ca3f595e3a12466959e75	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798697807137
fa5ca3f595e3a12466959e75	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798697807142
fa5ca3f595e3a12466959e75	9	{"move":"resign","seat":1,"reason":"resigned"}		1798697807146
53cfc3c75eaec203832f8367	1	{"move":"join","seat":0,"name":"Bo"}		1798697808026
53cfc3c75eaec203832f8367	2	{"move":"join","seat":1,"name":"Чарли"}		1798697808026
1b920da0ff274528132dec0e	1	{"move":"join","seat":0,"name":"Чарли"}		1798697811030
1b920da0ff274528132dec0e	2	{"move":"join","seat":1,"name":"Bo"}		1798697811030
1b920da0ff274528132dec0e	3	{"move":"resign","seat":0,"reason":"abandoned"}		1798697817033
cf662199a0b35bd82a9134db	1	{"move":"join","seat":0,"name":"Åda 🚢"}	00bd43ae9eb78e733852287723fa245bed2dfed35f14cd377a27ef7663425330	1798697826305
cf662199a0b35bd82a9134db	2	{"move":"join","seat":1,"name":"Player 2"}	33c6c16f55d6b7aab50e17d1a82bfa95c6e9f984478c27788b89e5bcb5c1d0b7	1798697826310
79d0e5f069cf21f1596e5279	1	{"move":"join","seat":0,"name":"Åda 🚢"}	bfeffe92aeb7b48cc06e1e89d4cd414a88f9f6e4c5fb6c12234837fdfc4427e3	1798697826317
79d0e5f069cf21f1596e5279	2	{"move":"join","seat":1,"name":"Player 2"}	3cd7635da85efe816a2932a9cdeb8396ea8a13f01c8853ac18d758407afcd612	1798697826324
79d0e5f069cf21f1596e5279	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A1","A2"]},{"name":"Tug","cells":["B2","C2"]}]}	2f05c43304c5fd121339fd4bbd1683aeba4f02e58894c8213b6f9d210d0c1ca5	1798697826330
79d0e5f069cf21f1596e5279	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B1","B2"]},{"name":"Tug","cells":["A3","B3"]}]}	525d6e411c40e9e9184c5b52381471172859b5b1b26a89ae8a588be6e6cb475e	1798697826335
79d0e5f069cf21f1596e5279	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697826341
7ea12e589cc9625d026c204b	1	{"move":"join","seat":0,"name":"Åda 🚢"}	379a4c1b1133653df3e7a613dfcec899b4c2cc1415b98c9defaf17f5e7d1b783	1798697826345
cb0cb2cbc33089ac9baecbbe	1	{"move":"join","seat":0,"name":"Åda 🚢"}	dc025ac16e210a42f755090657bf31594dbd94249e5c478591586b8c49ab5b51	1798697826348
cb0cb2cbc33089ac9baecbbe	2	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["B3","B4"]}]}	d30be4f78c8b223a905b97f108e89c21a385dfac5062040602f1d8318da8e5f2	1798697826352
d03357466baa13aacb61a43e	1	{"move":"join","seat":0,"name":"Åda 🚢"}	35c6c5ac9945dfe6a6f8790b72ec204deba47f49869cbfe18ce930be56ed7110	1798697826356
d03357466baa13aacb61a43e	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A3","A4"]},{"name":"Tug","cells":["C2","D2"]}]}	b0c6e8e41dd3d96753effece20fb9f87fe8e3c13d45481977107961159a4a943	1798697826356
7d602c7281fc5ddf06cc37db	1	{"move":"join","seat":0,"name":"Åda 🚢"}	9ba3d520a4ca8e2fd09b1498c669ccbed721215dfd7709e3b4c786183362845f	1798697826360
7d602c7281fc5ddf06cc37db	2	{"move":"join","seat":1,"name":"Player 2"}	4b84117728496b37092cfc5264e5a023d334346d1f51cb3032799a976cf23a7f	1798697826363
7d602c7281fc5ddf06cc37db	3	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["D3","D4"]}]}	8bb09532ddcf0cb8d06cf32816077729c46cbb1af0d72a3de8e291a2eecfc235	1798697826366
dd0cb14a58671edc9f894c6f	1	{"move":"join","seat":0,"name":"Åda 🚢"}	4ba3517c62eaf66aa0310ad287effdbbd0efa75426499153f4cc73ea02d10b7a	1798697826369
dd0cb14a58671edc9f894c6f	2	{"move":"join","seat":1,"name":"Player 2"}	faa854e5a42b58792e1ef7d7ff93b7307f3125c654882a812ab9b43ad0a254f3	1798697826373
dd0cb14a58671edc9f894c6f	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C3","C4"]},{"name":"Tug","cells":["A3","B3"]}]}	315587e36a818700aa15d4534b142360bc046197931fc8735de883bacdd63f6b	1798697826378
003c585267004785e0caacdf	1	{"move":"join","seat":0,"name":"Åda 🚢"}	701885cd82cd14bb4413f4d9f36277912d608de08a970db4cb9691a0bf79844f	1798697826381
003c585267004785e0caacdf	2	{"move":"join","seat":1,"name":"Player 2"}	e869a05bccba47762d9124446f27a970a0e5ba50e30173f591288d2ab56d9be6	1798697826384
003c585267004785e0caacdf	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["A3","B3"]}]}	073894a8c5a6b1b68c5076e432191ee8c7bad73acd9a549c22b164376741f734	1798697826389
003c585267004785e0caacdf	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Tug","cells":["C2","D2"]}]}	b455f25190a6113116dd5d5cab41b93dc0a5570bb4da961e8c2334e5edf89afa	1798697826393
003c585267004785e0caacdf	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697826398
003c585267004785e0caacdf	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697826401
003c585267004785e0caacdf	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798697826405
907a3e83571f7a4f9064a8fd	1	{"move":"join","seat":0,"name":"Åda 🚢"}	65936f2e186704a47d0cc9bd7b131b38a5c25492cf40cdc1d439d19b0ad20b5e	1798697826410
907a3e83571f7a4f9064a8fd	2	{"move":"join","seat":1,"name":"Player 2"}	925472a5c41ecd6d5e2f3460b483c9a4cb603a3570b803ffd96de79337ae8b15	1798697826415
907a3e83571f7a4f9064a8fd	3	{"move":"place","seat":0,"ships":[{"name":"Båt B1","cells":["A5"]},{"name":"Båt","cells":["E1","E2"]},{"name":"Hook","cells":["D4","E4","E5"]}]}	0f29b819fde6043468502b4a7fb91cec0b93850d2ef06a0da67a58b731c67bf6	1798697826420
907a3e83571f7a4f9064a8fd	4	{"move":"place","seat":1,"ships":[{"name":"Båt B1","cells":["A1"]},{"name":"Båt","cells":["C4","D4"]},{"name":"Hook","cells":["D1","E1","E2"]}]}	fdfd9f109859e21d095e7dad7343c9f0baf78ef5d2773f9e2d088663059d0004	1798697826424
907a3e83571f7a4f9064a8fd	5	{"move":"fire","seat":0,"target":1,"cells":["A0","A1","A2"]}		1798697826431
907a3e83571f7a4f9064a8fd	6	{"move":"fire","seat":1,"target":0,"cells":["A0","A1"]}		1798697826435
73b26512b52387993a752f31	1	{"move":"join","seat":0,"name":"Åda 🚢"}	00483f7d46ada88877807812ac48a76018e5b64f7d18824fd83cc6bd477cccd2	1798697826439
73b26512b52387993a752f31	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["C2","C3"]},{"name":"Tug","cells":["C1","D1"]}]}	f1d99e309bf6b94cb9198696effd58b0cf3d70a53e819b8be9ebee44164b6c12	1798697826439
73b26512b52387993a752f31	3	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["D3","D4"]},{"name":"Tug","cells":["A1","B1"]}]}	2688b66ae9d2294dcc131151b478163df1a0701073e35584a447126611caf0be	1798697826440
73b26512b52387993a752f31	4	{"move":"place","seat":3,"ships":[{"name":"Tug","cells":["B1","C1"]},{"name":"Tug","cells":["C4","D4"]}]}	79751a7d2882ff9198dc8d35b995aed64805ef141041ab1889eb59d3a4c4d5fd	1798697826440
73b26512b52387993a752f31	5	{"move":"place","seat":4,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["A4","B4"]}]}	8404cd7e8481d840a0eec8d52f5ef80fdaff7bd7ac259846ab012a209c5a3c5f	1798697826440
73b26512b52387993a752f31	6	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["C2","C3"]}]}	3b0050bac19e6847017cfffab21ce8f7248c24228ba68f126696571b45bd8bcc	1798697826447
73b26512b52387993a752f31	7	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697826452
73b26512b52387993a752f31	8	{"move":"fire","seat":1,"target":3,"cells":["B4"]}		1798697826454
73b26512b52387993a752f31	9	{"move":"fire","seat":2,"target":4,"cells":["D3"]}		1798697826457
73b26512b52387993a752f31	10	{"move":"fire","seat":3,"target":4,"cells":["B3"]}		1798697826459
73b26512b52387993a752f31	11	{"move":"fire","seat":4,"target":0,"cells":["B3"]}		1798697826466
09228706e81dc95df04b5307	1	{"move":"join","seat":0,"name":"Åda 🚢"}	bbc67a0e83b6541443dda2c5a0caa279d4b6ce50d072783fda92e7ec38e0ef37	1798697826472
09228706e81dc95df04b5307	2	{"move":"place","seat":null,"ships":[{"name":"L","cells":["F6","G6","G7","G8"]},{"name":"I","cells":["G3","H3","I3","J3"]},{"name":"Dot","cells":["E1"]},{"name":"Dot","cells":["C2"]}]}	db5c40cedbfe7f1c4c6c52e05fdaf3d8accee1d345aea48deb6b184bb43ec5a3	1798697826472
09228706e81dc95df04b5307	3	{"move":"fire","seat":0,"cells":["A1"]}		1798697826480
09228706e81dc95df04b5307	4	{"move":"fire","seat":1,"cells":["F5"]}		1798697826483
09228706e81dc95df04b5307	5	{"move":"fire","seat":0,"cells":["B1"]}		1798697826486
09228706e81dc95df04b5307	6	{"move":"fire","seat":1,"cells":["D4"]}		1798697826489
09228706e81dc95df04b5307	7	{"move":"fire","seat":0,"cells":["C1"]}		1798697826496
09228706e81dc95df04b5307	8	{"move":"fire","seat":1,"cells":["E7"]}		1798697826498
90b3dea5155f57430a8868cf	1	{"move":"join","seat":0,"name":"Åda 🚢"}	77b68c6225005dd02d5547c4d0f18286347d1d06721d6f20dd64c7b3423a9109	1798697826500
90b3dea5155f57430a8868cf	2	{"move":"place","seat":null,"ships":[{"name":"large","cells":["B0","C0","D0"]},{"name":"small","cells":["A2","A3"]}]}	d0c11efe6fb5b569ab94d67b01b4423e9726973bee9ddb63d4c0231ffc9a9132	1798697826500
90b3dea5155f57430a8868cf	3	{"move":"fire","seat":0,"cells":["A0"]}		1798697826509
90b3dea5155f57430a8868cf	4	{"move":"fire","seat":0,"cells":["A1"]}		1798697826513
90b3dea5155f57430a8868cf	5	{"move":"fire","seat":0,"cells":["A2"]}		1798697826517
dc32040dbf3ccc8de50ce562	1	{"move":"join","seat":0,"name":"Åda 🚢"}	16eaed407f1251446ae9a548324f4e91ba522b06c697ee25ffb40a7fc23b2732	1798697826521
dc32040dbf3ccc8de50ce562	2	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["C3","C4"]},{"name":"Tug","cells":["B6","C6"]}]}	bd4879260bb1572e0df95693d7d91d4b075de308a151bdfeaad286422bb3a349	1798697826521
dc32040dbf3ccc8de50ce562	3	{"move":"join","seat":1,"name":"Player 2"}	7b3064edf4ad8df71ad564c8d2b15fca25878b193216bd1a2150abb0b1ab6c83	1798697826526
dc32040dbf3ccc8de50ce562	4	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C1","D1"]},{"name":"Tug","cells":["B4","C4"]}]}	2378ef2f1f8b7176c50c20639ab07f53ddfa8f305b94867a0a11cc2227c39359	1798697826531
dc32040dbf3ccc8de50ce562	5	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["D2","D3"]},{"name":"Tug","cells":["F3","F4"]}]}	f3a4690ae43271ac946ad17978e66fa8addab226fa6f279220848449ac7122af	1798697826535
dc32040dbf3ccc8de50ce562	6	{"move":"fire","seat":0,"cells":["C1"]}		1798697826541
dc32040dbf3ccc8de50ce562	7	{"move":"fire","seat":1,"cells":["A1"]}		1798697826546
dc32040dbf3ccc8de50ce562	8	{"move":"fire","seat":2,"cells":["D2"]}		1798697826549
dc32040dbf3ccc8de50ce562	9	{"move":"fire","seat":0,"cells":["D1"]}		1798697826553
dc32040dbf3ccc8de50ce562	10	{"move":"fire","seat":1,"cells":["B1"]}		1798697826557
dc32040dbf3ccc8de50ce562	11	{"move":"fire","seat":2,"cells":["D3"]}		1798697826560
2b95fd5c3a8485c3ef0de5c9	1	{"move":"join","seat":0,"name":"Åda 🚢"}	e44095b281d13a7b323ceccaa0a56f174e84503def7614ea8806bed321e34bd3	1798697826566
2b95fd5c3a8485c3ef0de5c9	2	{"move":"join","seat":1,"name":"Player 2"}	b127f34ff6bd6a0c4783292de8da7e6090bf5cc1179f5e9a26ea09cdcc5bbad0	1798697826570
2b95fd5c3a8485c3ef0de5c9	3	{"move":"join","seat":2,"name":"Player 3"}	2b491877c0c0681f2aa802a3acc43c938d01363b3b49e26449beb274a73ba49b	1798697826574
2b95fd5c3a8485c3ef0de5c9	4	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["B3","B4"]}]}	d01ff5ff17609f840893368d815017297a88458be70adc130955c80e04e22872	1798697826578
2b95fd5c3a8485c3ef0de5c9	5	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["D3","D4"]}]}	994f123e15d0d44b1d09919ba4b50258489d4f4ec3ad47c550db9ce7df2a99be	1798697826583
2b95fd5c3a8485c3ef0de5c9	6	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["C2","C3"]}]}	63b4341772fa9df75ad09444e7f3038c49ef7aa5e7e92e27a18e3e1e6242baa8	1798697826587
2b95fd5c3a8485c3ef0de5c9	7	{"move":"fire","seat":0,"cells":["A1"]}		1798697826594
2b95fd5c3a8485c3ef0de5c9	8	{"move":"fire","seat":1,"cells":["A1"]}		1798697826598
2b95fd5c3a8485c3ef0de5c9	9	{"move":"fire","seat":2,"cells":["B1"]}		1798697826603
2b95fd5c3a8485c3ef0de5c9	10	{"move":"fire","seat":0,"cells":["B1"]}		1798697826608
2b95fd5c3a8485c3ef0de5c9	11	{"move":"fire","seat":1,"cells":["C1"]}		1798697826612
2b95fd5c3a8485c3ef0de5c9	12	{"move":"resign","seat":1,"reason":"resigned"}		1798697826615
637b1b9b1f6240dd869e9e4b	1	{"move":"join","seat":0,"name":"Åda 🚢"}	e221a7faa4a0274ba8129a6a2919a8a6fa318c129738072d837bf86fb5e6b3e6	1798697826620
637b1b9b1f6240dd869e9e4b	2	{"move":"join","seat":1,"name":"Player 2"}	9a747eaccfb9ebcd7a74252de1e4df39e415ad69f4633a58247ef782d8cf243b	1798697826625
637b1b9b1f6240dd869e9e4b	3	{"move":"place","seat":0,"ships":[{"name":"Eel","cells":["В1","Г1","В2"]},{"name":"Slash","cells":["Г3","Д4"]}]}	89a1ce6008b11a69c4a3c8afa738dc755f504e733dede84277a25873b605d35b	1798697826630
637b1b9b1f6240dd869e9e4b	4	{"move":"place","seat":1,"ships":[{"name":"Eel","cells":["В2","Г2","Г3"]},{"name":"Slash","cells":["Б3","А4"]}]}	05a2c7f8ce7d9c7cc57773d129525ea338ef768d157284d4b7ae9baa9edc224f	1798697826635
637b1b9b1f6240dd869e9e4b	5	{"move":"fire","seat":0,"target":1,"cells":["А1","Б1"]}		1798697826641
637b1b9b1f6240dd869e9e4b	6	{"move":"fire","seat":1,"target":0,"cells":["А1","Б1"]}		1798697826645
637b1b9b1f6240dd869e9e4b	7	{"move":"fire","seat":0,"target":1,"cells":["В1","Г1"]}		1798697826649
2798f568f46a560967b9d9ff	1	{"move":"join","seat":0,"name":"Åda 🚢"}	7c27f769692c4ca468761d82ed8d8a88b421d799fd2815c28370a1b4b4d922aa	1798697826654
2798f568f46a560967b9d9ff	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["A2","B2"]}]}	c92c4890bfda5e229140cb8090913c5861c82ba2a6ffa1665658b2dd8cbbe514	1798697826654
2798f568f46a560967b9d9ff	3	{"move":"place","seat":3,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["C2","C3"]}]}	6d76d10b9f536b502a83de1fe2d9254bf758496b3a880191be0d3f3d6a56625f	1798697826655
2798f568f46a560967b9d9ff	4	{"move":"join","seat":2,"name":"Player 3"}	d1cae4e4a8732242d2a2f5f4049b1c2e9153394944b6829d4a79f1362488e786	1798697826661
2798f568f46a560967b9d9ff	5	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["C4","D4"]}]}	855f83b2ffa32a3f166e4c503eed8b9cc68ce922a3de74c88ec21a9525d7eaf7	1798697826666
2798f568f46a560967b9d9ff	6	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Tug","cells":["A1","B1"]}]}	19fbc3a4b2cf59262c8c8ededdd5f847c7b62fca1b57c41928843fefc3162844	1798697826671
2798f568f46a560967b9d9ff	7	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697826678
2798f568f46a560967b9d9ff	8	{"move":"fire","seat":1,"target":0,"cells":["C2"]}		1798697826681
2798f568f46a560967b9d9ff	9	{"move":"fire","seat":2,"target":1,"cells":["B1"]}		1798697826685
2798f568f46a560967b9d9ff	10	{"move":"fire","seat":3,"target":2,"cells":["C3"]}		1798697826687
f3f2f4bd84715a08bb497e5a	1	{"move":"join","seat":0,"name":"Åda 🚢"}	d0f2989541e0169c3a40507e06b79943e2ce5a5323edd9e4ca6b5b0e9dd8addc	1798697826692
f3f2f4bd84715a08bb497e5a	2	{"move":"place","seat":1,"ships":[{"name":"Båt B1","cells":["E2"]},{"name":"Båt","cells":["B4","B5"]},{"name":"Hook","cells":["B0","C0","C1"]}]}	089e4337160608a561659a2967ab45e9f95c5bc82832d1255057e0cd0bf457ce	1798697826693
f3f2f4bd84715a08bb497e5a	3	{"move":"place","seat":0,"ships":[{"name":"Båt B1","cells":["E4"]},{"name":"Båt","cells":["A5","B5"]},{"name":"Hook","cells":["C2","D1","D2"]}]}	9ce5eb5df3c3dee1a35d084f4e0df29964201951a2ff9a4a3fa2f606a910db46	1798697826702
f3f2f4bd84715a08bb497e5a	4	{"move":"fire","seat":0,"target":1,"cells":["A0","A1","A2"]}		1798697826707
f3f2f4bd84715a08bb497e5a	5	{"move":"fire","seat":1,"target":0,"cells":["C2","B4","D4"]}		1798697826711
f3f2f4bd84715a08bb497e5a	6	{"move":"fire","seat":0,"target":1,"cells":["A3","A4","A5"]}		1798697826715
f3f2f4bd84715a08bb497e5a	7	{"move":"fire","seat":1,"target":0,"cells":["C3","C1","B2"]}		1798697826718
f3f2f4bd84715a08bb497e5a	8	{"move":"fire","seat":0,"target":1,"cells":["B0","B1","B2"]}		1798697826722
f3f2f4bd84715a08bb497e5a	9	{"move":"fire","seat":1,"target":0,"cells":["D2","D1","D3"]}		1798697826724
f3f2f4bd84715a08bb497e5a	10	{"move":"fire","seat":0,"target":1,"cells":["B3","B4"]}		1798697826728
f3f2f4bd84715a08bb497e5a	11	{"move":"fire","seat":1,"target":0,"cells":["C5","A5","A3"]}		1798697826731
f3f2f4bd84715a08bb497e5a	12	{"move":"fire","seat":0,"target":1,"cells":["B5","C0"]}		1798697826736
f3f2f4bd84715a08bb497e5a	13	{"move":"fire","seat":1,"target":0,"cells":["B5","A4"]}		1798697826738
f3f2f4bd84715a08bb497e5a	14	{"move":"fire","seat":0,"target":1,"cells":["C1"]}		1798697826742
f3f2f4bd84715a08bb497e5a	15	{"move":"fire","seat":1,"target":0,"cells":["E5"]}		1798697826745
f3f2f4bd84715a08bb497e5a	16	{"move":"fire","seat":0,"target":1,"cells":["D3"]}		1798697826748
f3f2f4bd84715a08bb497e5a	17	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697826750
f3f2f4bd84715a08bb497e5a	18	{"move":"fire","seat":0,"target":1,"cells":["D4"]}		1798697826754
f3f2f4bd84715a08bb497e5a	19	{"move":"fire","seat":1,"target":0,"cells":["E4"]}		1798697826756
3c59e3708e272aab9ac84d07	1	{"move":"join","seat":0,"name":"Åda 🚢"}	6c6049fe45f411e5b8f6cceb2dfba5ba1850deb612f3b823cc0da9092942621d	1798697826763
3c59e3708e272aab9ac84d07	2	{"move":"place","seat":1,"ships":[{"name":"Eel","cells":["Б5","В5","Г5"]},{"name":"Slash","cells":["В2","Г3"]}]}	2879447e656e6cfcd10f260d41e4e09e5c1c482917d6dfb4f8485a8ae3fca2d4	1798697826763
3c59e3708e272aab9ac84d07	3	{"move":"place","seat":2,"ships":[{"name":"Eel","cells":["А1","А2","Б2"]},{"name":"Slash","cells":["В4","Б5"]}]}	bb36309c2b1a5701a95f84285cd7fcafd01689577c824e05075cef0d2e29699d	1798697826763
3c59e3708e272aab9ac84d07	4	{"move":"place","seat":3,"ships":[{"name":"Eel","cells":["Б1","Б2","В2"]},{"name":"Slash","cells":["А3","Б4"]}]}	03c94fb4d2e63e42742f5bf560c32b7b8a5a6e857d7dd4e55ecef3a4e7afef1d	1798697826763
3c59e3708e272aab9ac84d07	5	{"move":"place","seat":0,"ships":[{"name":"Eel","cells":["А5","Б5","В5"]},{"name":"Slash","cells":["В3","Г4"]}]}	1a4d654fc00f9e9259574f5cc7484300bfd0da8d862392983178c0143894e1e1	1798697826772
3c59e3708e272aab9ac84d07	6	{"move":"fire","seat":0,"cells":["А1","Б1"]}		1798697826779
3c59e3708e272aab9ac84d07	7	{"move":"fire","seat":1,"cells":["В1","Д4"]}		1798697826782
3c59e3708e272aab9ac84d07	8	{"move":"fire","seat":2,"cells":["В3","Г5"]}		1798697826785
3c59e3708e272aab9ac84d07	9	{"move":"fire","seat":3,"cells":["Д2","В3"]}		1798697826788
3c59e3708e272aab9ac84d07	10	{"move":"fire","seat":0,"cells":["В1","Г1"]}		1798697826792
3c59e3708e272aab9ac84d07	11	{"move":"fire","seat":1,"cells":["Б5","Д5"]}		1798697826795
3c59e3708e272aab9ac84d07	12	{"move":"fire","seat":2,"cells":["Г2","Б5"]}		1798697826798
3c59e3708e272aab9ac84d07	13	{"move":"fire","seat":3,"cells":["А4","Б3"]}		1798697826801
3c59e3708e272aab9ac84d07	14	{"move":"fire","seat":0,"cells":["Д1","А2"]}		1798697826806
3c59e3708e272aab9ac84d07	15	{"move":"fire","seat":1,"cells":["В2","А1"]}		1798697826808
3c59e3708e272aab9ac84d07	16	{"move":"fire","seat":2,"cells":["Г4","Б2"]}		1798697826812
3c59e3708e272aab9ac84d07	17	{"move":"fire","seat":3,"cells":["А2","Г4"]}		1798697826815
3c59e3708e272aab9ac84d07	18	{"move":"fire","seat":0,"cells":["В2","Д2"]}		1798697826822
3c59e3708e272aab9ac84d07	19	{"move":"fire","seat":1,"cells":["Б4","Г2"]}		1798697826825
3c59e3708e272aab9ac84d07	20	{"move":"fire","seat":2,"cells":["Д5","В4"]}		1798697826828
3c59e3708e272aab9ac84d07	21	{"move":"fire","seat":3,"cells":["Б1","Г5"]}		1798697826830
3c59e3708e272aab9ac84d07	22	{"move":"fire","seat":0,"cells":["А3","Б3"]}		1798697826837
3c59e3708e272aab9ac84d07	23	{"move":"fire","seat":1,"cells":["Б2","Г3"]}		1798697826840
3c59e3708e272aab9ac84d07	24	{"move":"fire","seat":2,"cells":["Г3","Б4"]}		1798697826843
3c59e3708e272aab9ac84d07	25	{"move":"fire","seat":0,"cells":["Д3","А4"]}		1798697826852
3c59e3708e272aab9ac84d07	26	{"move":"fire","seat":1,"cells":["Д3","В4"]}		1798697826855
3c59e3708e272aab9ac84d07	27	{"move":"fire","seat":0,"cells":["Д4","А5"]}		1798697826860
3c59e3708e272aab9ac84d07	28	{"move":"fire","seat":1,"cells":["А3","Г1"]}		1798697826862
3c59e3708e272aab9ac84d07	29	{"move":"fire","seat":0,"cells":["В5"]}		1798697826869
614d2ba4950dc3825bf4d8b2	1	{"move":"join","seat":0,"name":"Åda 🚢"}	39102a9032bec8b0f173d1c20d7cb3c01e355c95b0ee3b1b24574325c042a42d	1798697826875
614d2ba4950dc3825bf4d8b2	2	{"move":"place","seat":null,"ships":[{"name":"large","cells":["A0","A1","A2"]},{"name":"small","cells":["B2","B3"]}]}	bb8bc68b09cb65a62fb43f570aee10bd181ed627cf0b1dace8e82f5eb840ae00	1798697826876
614d2ba4950dc3825bf4d8b2	3	{"move":"fire","seat":0,"cells":["A0"]}		1798697826882
614d2ba4950dc3825bf4d8b2	4	{"move":"fire","seat":0,"cells":["A1"]}		1798697826887
614d2ba4950dc3825bf4d8b2	5	{"move":"fire","seat":0,"cells":["A2"]}		1798697826891
614d2ba4950dc3825bf4d8b2	6	{"move":"fire","seat":0,"cells":["A3"]}		1798697826894
614d2ba4950dc3825bf4d8b2	7	{"move":"fire","seat":0,"cells":["B0"]}		1798697826897
614d2ba4950dc3825bf4d8b2	8	{"move":"fire","seat":0,"cells":["B1"]}		1798697826900
614d2ba4950dc3825bf4d8b2	9	{"move":"fire","seat":0,"cells":["B2"]}		1798697826903
614d2ba4950dc3825bf4d8b2	10	{"move":"fire","seat":0,"cells":["B3"]}		1798697826907
a27bc1769c7364b8c97706c2	1	{"move":"join","seat":0,"name":"Åda 🚢"}	2e4cccade952e59075f87e3cb3d21757830fdb711294f3d37a9e823dfe98c67e	1798697826912
a27bc1769c7364b8c97706c2	2	{"move":"join","seat":1,"name":"Player 2"}	486a3169cc81e63277cb97c3dfa48ec8d5cf828fe2a2160c02d54245ed356533	1798697826916
a27bc1769c7364b8c97706c2	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B1","B2"]},{"name":"Tug","cells":["C2","C3"]}]}	a473e51f925f619752d0a64a83e760dc7e9077f3a89e8a6f2ce27ae994c38572	1798697826919
a27bc1769c7364b8c97706c2	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["C1","C2"]},{"name":"Tug","cells":["A2","A3"]}]}	7b7b56e9cb2336c54dad1b3b29b92e2f2dc5d966cc331428c6c44a31e4db1fbf	1798697826923
a27bc1769c7364b8c97706c2	5	{"move":"resign","seat":0,"reason":"abandoned"}		1798697826925
eebfcb4b3dd02d4b8607fef9	1	{"move":"join","seat":0,"name":"Åda 🚢"}	7df967b782ae6e3368d702d95183b088135d55c62d8a016be78c6cacac894142	1798697826931
eebfcb4b3dd02d4b8607fef9	2	{"move":"resign","seat":0,"reason":"resigned"}		1798697826933
5ae2750fae03acdb418cabd0	1	{"move":"join","seat":0,"name":"Åda 🚢"}	c2e8d4776a5ded3ee29b0d0049cb801dd4b465fe0b4a3ab4d5d5b97d562b7304	1798697826937
5ae2750fae03acdb418cabd0	2	{"move":"join","seat":1,"name":"Player 2"}	ae287170d2b9019e67e387e05ae545a54e2335bc4762c1c0f587208aca3686d6	1798697826940
5ae2750fae03acdb418cabd0	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C1","C2"]},{"name":"Tug","cells":["A3","B3"]}]}	969b491aa62a71cdd9592970a435f521fcda5cae935fd40c7491274673aaf6a1	1798697826944
5ae2750fae03acdb418cabd0	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A2","B2"]},{"name":"Tug","cells":["C4","D4"]}]}	ef6f3627164a85f5a130416f9350a717b86ff2c3a1869d86770d4bb012c62285	1798697826947
5ae2750fae03acdb418cabd0	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697826954
5ae2750fae03acdb418cabd0	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697826957
5ae2750fae03acdb418cabd0	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798697826961
5ae2750fae03acdb418cabd0	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798697826964
5ae2750fae03acdb418cabd0	9	{"move":"fire","seat":0,"target":1,"cells":["C1"]}		1798697826968
5ae2750fae03acdb418cabd0	10	{"move":"fire","seat":1,"target":0,"cells":["C1"]}		1798697826971
5ae2750fae03acdb418cabd0	11	{"move":"fire","seat":0,"target":1,"cells":["D1"]}		1798697826975
5ae2750fae03acdb418cabd0	12	{"move":"fire","seat":1,"target":0,"cells":["D1"]}		1798697826978
5ae2750fae03acdb418cabd0	13	{"move":"fire","seat":0,"target":1,"cells":["A2"]}		1798697826982
5ae2750fae03acdb418cabd0	14	{"move":"fire","seat":1,"target":0,"cells":["A2"]}		1798697826985
5ae2750fae03acdb418cabd0	15	{"move":"fire","seat":0,"target":1,"cells":["B2"]}		1798697826989
5ae2750fae03acdb418cabd0	16	{"move":"fire","seat":1,"target":0,"cells":["B2"]}		1798697826998
5ae2750fae03acdb418cabd0	17	{"move":"fire","seat":0,"target":1,"cells":["C2"]}		1798697827004
5ae2750fae03acdb418cabd0	18	{"move":"fire","seat":1,"target":0,"cells":["C2"]}		1798697827008
5ae2750fae03acdb418cabd0	19	{"move":"fire","seat":0,"target":1,"cells":["D2"]}		1798697827012
5ae2750fae03acdb418cabd0	20	{"move":"fire","seat":1,"target":0,"cells":["D2"]}		1798697827015
5ae2750fae03acdb418cabd0	21	{"move":"fire","seat":0,"target":1,"cells":["A3"]}		1798697827019
5ae2750fae03acdb418cabd0	22	{"move":"fire","seat":1,"target":0,"cells":["A3"]}		1798697827023
5ae2750fae03acdb418cabd0	23	{"move":"fire","seat":0,"target":1,"cells":["B3"]}		1798697827029
5ae2750fae03acdb418cabd0	24	{"move":"fire","seat":1,"target":0,"cells":["B3"]}		1798697827032
8bb3cd1205f81d3c3a083bcf	1	{"move":"join","seat":0,"name":"Player 2"}	ae287170d2b9019e67e387e05ae545a54e2335bc4762c1c0f587208aca3686d6	1798697827037
8bb3cd1205f81d3c3a083bcf	2	{"move":"join","seat":1,"name":"Åda 🚢"}	c2e8d4776a5ded3ee29b0d0049cb801dd4b465fe0b4a3ab4d5d5b97d562b7304	1798697827045
79d0e5f069cf21f1596e5279	6	{"move":"resign","seat":1,"reason":"timed-out"}		1798697836583
8bb3cd1205f81d3c3a083bcf	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B1","B2"]},{"name":"Tug","cells":["C3","D3"]}]}	c6610cc1b7d03782a4591eff13804917dc15788da6823dbf888c0d8c28a42088	1798697827050
8bb3cd1205f81d3c3a083bcf	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["C3","C4"]},{"name":"Tug","cells":["A2","B2"]}]}	a267fd86997a36921578f78c84f38d22ba03e74368113aeecd035594ee4b50d0	1798697827055
8bb3cd1205f81d3c3a083bcf	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697827064
8bb3cd1205f81d3c3a083bcf	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697827070
4fa2eb1781f27f54bd5b5446	1	{"move":"join","seat":0,"name":"Åda 🚢"}	9ce175d720671f2d265b366515b91cb2cf0216168da3330d333b1da0ed6dd2cc	1798697827075
4fa2eb1781f27f54bd5b5446	2	{"move":"join","seat":1,"name":"Player 2"}	bc13f6d35a1288a8abb7e1136ec5e1c13fdf856958c6b90df7b1494d820f73e4	1798697827082
4fa2eb1781f27f54bd5b5446	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["D1","D2"]},{"name":"Tug","cells":["B4","C4"]}]}	743997fda2c344aa766b34a598f441318eb486f764efb400f5d64ddf9f09b567	1798697827087
4fa2eb1781f27f54bd5b5446	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A2","A3"]},{"name":"Tug","cells":["B1","C1"]}]}	9f82205cc00b56ee44223c5e6e8be2801a98722a45dc6002e2158ccf1ae1be70	1798697827094
4fa2eb1781f27f54bd5b5446	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697827100
4fa2eb1781f27f54bd5b5446	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697827105
4fa2eb1781f27f54bd5b5446	7	{"move":"resign","seat":0,"reason":"resigned"}		1798697827108
095a1e0c07e500f37de1e6da	1	{"move":"join","seat":1,"name":"Åda 🚢"}	9ce175d720671f2d265b366515b91cb2cf0216168da3330d333b1da0ed6dd2cc	1798697827111
14fd00023370b88ac21661fa	1	{"move":"join","seat":0,"name":"Åda 🚢"}	8a6aa0117b0597c5768416610812ac4e0686f38066bfb0382c02db811693bb26	1798697827117
14fd00023370b88ac21661fa	2	{"move":"join","seat":1,"name":"Player 2"}	95aaaed02d08ea4a63e209d42dcef5f0d0b719d82ae15bb49d58894161600e79	1798697827121
14fd00023370b88ac21661fa	3	{"move":"resign","seat":1,"reason":"resigned"}		1798697827123
61c7ca225d5008c3a6d46db2	1	{"move":"join","seat":1,"name":"Åda 🚢"}	8a6aa0117b0597c5768416610812ac4e0686f38066bfb0382c02db811693bb26	1798697827126
61c7ca225d5008c3a6d46db2	2	{"move":"resign","seat":1,"reason":"resigned"}		1798697827130
cf662199a0b35bd82a9134db	3	{"move":"resign","seat":0,"reason":"timed-out"}		1798697886671
2d6ca9302630350f10742be1	1	{"move":"join","seat":0,"name":"Bo"}	ff25b997f743545b639ad781af655e8d75eb99fa6e5d0cf54a8b18e753559881	1798697886681
2d6ca9302630350f10742be1	2	{"move":"join","seat":1,"name":"Bo (2)"}	c4d05f5a31a512a61d7d0cdd509f082e9a951c7388e196091cc72a160e0b89ab	1798697886688
2d6ca9302630350f10742be1	3	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["A4","B4","C4","D4","E4"]},{"name":"Battleship","cells":["A3","B3","C3","D3"]},{"name":"Cruiser","cells":["E8","E9","E10"]},{"name":"Submarine","cells":["D5","D6","D7"]},{"name":"Destroyer","cells":["C9","D9"]}]}	9235622c2f9b49121bd5099963b891a4615fe4269f6fb11cca4231b4c3d3d9a1	1798697886695
2d6ca9302630350f10742be1	4	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["E1","E2","E3","E4","E5"]},{"name":"Battleship","cells":["C3","C4","C5","C6"]},{"name":"Cruiser","cells":["B3","B4","B5"]},{"name":"Submarine","cells":["A8","B8","C8"]},{"name":"Destroyer","cells":["G1","G2"]}]}	b68470c37daf22342bc67fa089683a2c1b6206ee148ba79002a2a00fd278719c	1798697886702
2d6ca9302630350f10742be1	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798697886710
2d6ca9302630350f10742be1	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798697886716
2d6ca9302630350f10742be1	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798697886722
2d6ca9302630350f10742be1	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798697886729
93d5647eb2cc0c3f831f081f	1	{"move":"join","seat":0,"name":"Bo"}	9f7337c2be8f6d4579bf5ad80e2f18535abde6cceec9fccd12bbb88ed2e6287f	1798697886735
\.


--
-- Data for Name: players; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.players (id, name, key_hash, bot, banned, created_at) FROM stdin;
ace056790a7edd8f86d68102	Åda 🚢	c225c05c37834bac4c7a209996c2a52a7438c06c60152a11acdd89824e92c0c4	0	0	1798697807031
4756dd62970c373274cf871c	Bo	8c81bfdc91952a57413952e015829b1d23068ab6fcac35bab5789634f9e59ef9	0	0	1798697807041
67116839982a8e646a0a5700	Чарли	0ebb3706e4d3a6888a0cea2535e5de0e18cb910703764a1a74c2383ca7b3aaf3	0	0	1798697807051
\.


--
-- Data for Name: ratings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.ratings (player, preset, bot, rating, deviation, volatility, games) FROM stdin;
ace056790a7edd8f86d68102	classic	0	1662.310893844691	290.3189636628836	0.05999965667822835	1
4756dd62970c373274cf871c	classic	0	1337.689106155309	290.3189636628836	0.05999965667822835	1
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
fa5ca3f595e3a12466959e75	ace056790a7edd8f86d68102	4756dd62970c373274cf871c	Åda 🚢	Too good	1798697807085
\.


--
-- Data for Name: rounds; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.rounds (tournament, round, entrant, opponent, game, starts, result) FROM stdin;
153c263390bd6dd45fb5a08d	1	1	0		0	bye
153c263390bd6dd45fb5a08d	1	2	3	53cfc3c75eaec203832f8367	1	playing
153c263390bd6dd45fb5a08d	1	3	2	53cfc3c75eaec203832f8367	0	playing
f5801073d69f5e409894d4e2	1	1	0		0	bye
f5801073d69f5e409894d4e2	1	3	2	1b920da0ff274528132dec0e	1	absent
f5801073d69f5e409894d4e2	1	2	3	1b920da0ff274528132dec0e	0	win
\.


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.runs (id, up_from, up_until) FROM stdin;
49dd8839-0eab-4cd4-b96f-c41ad298372b	1798697807001	1798697886216
\.


--
-- Data for Name: seats; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.seats (game, seat, player, created_at, rating, deviation, outcome, rating_change, shots, hits, expected, on_offer) FROM stdin;
53cfc3c75eaec203832f8367	0	4756dd62970c373274cf871c	1798697808026	1337.689106155309	290.3189636628836	\N	\N	\N	\N	\N	\N
53cfc3c75eaec203832f8367	1	67116839982a8e646a0a5700	1798697808026	1500	350	\N	\N	\N	\N	\N	\N
fa5ca3f595e3a12466959e75	0	ace056790a7edd8f86d68102	1798697807057	1500	350	win	162.310893844691	2	1	0.1586636732162842	0.4301021525753621
fa5ca3f595e3a12466959e75	1	4756dd62970c373274cf871c	1798697807057	1500	350	loss	-162.310893844691	2	0	0.1586636732162842	0.4301021525753621
1b920da0ff274528132dec0e	0	67116839982a8e646a0a5700	1798697811030	1500	350	loss	\N	0	0	0	0
1b920da0ff274528132dec0e	1	4756dd62970c373274cf871c	1798697811030	1337.689106155309	290.3189636628836	win	\N	0	0	0	0
\.


--
-- Data for Name: settings; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.settings (name, setting) FROM stdin;
\.


--
-- Data for Name: tokens; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tokens (game, token_hash, seat) FROM stdin;
fa5ca3f595e3a12466959e75	b2795a5469a0aefbfd9c7ffdf9dcffb669bbbc7e6c2709998e72fff18834629e	0
fa5ca3f595e3a12466959e75	5b076b10fd0a804c3cf846bbe7d504b9a9c98e6d7f4ecbe261f91a52ccee6e34	1
\.


--
-- Data for Name: tournaments; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.tournaments (id, name, organiser, setup, clock_seconds, pause_seconds, rated, created_at, revision, state, rounds, round, paused_at) FROM stdin;
b3c42da0e3bba111c74eba06	Open	ace056790a7edd8f86d68102	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798697807165	3	open	0	0	\N
153c263390bd6dd45fb5a08d	Under way	ace056790a7edd8f86d68102	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798697807186	5	running	3	1	\N
f5801073d69f5e409894d4e2	Ended early	ace056790a7edd8f86d68102	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	86400	20	1	1798697810212	10	over	1	1	\N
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

\unrestrict pRepOjsyOioOJTsEpmf4j7dgCRctuAsjcELV9ChmqjVsZLVg2ewJUfKt60Dk7p3

