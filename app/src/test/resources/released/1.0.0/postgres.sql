--
-- PostgreSQL database dump
--

\restrict EkblhlfOeZJkW0P8bv9IgMkQzps6bzmaaoLLqy0IspJP3aad7UHBTschWY6kfUD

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
    due_at bigint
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
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) FROM stdin;
1	1	games	SQL	V1__games.sql	-1359793484	battleship	2026-12-25 18:59:04.494727	31	t
\.


--
-- Data for Name: games; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.games (id, setup, clock_seconds, access, previous, created_at, phase, due_at) FROM stdin;
bafd4e85642b5afb6fc9c253	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798225144778	placing	1800817144792
7e53e1ba5b628d847dd9ac89	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225144700	waiting	\N
63e1f7ad1f2d028258b5f4f4	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	listed	\N	1798225144719	waiting	\N
af41567780bf10342dac0679	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (easy)","kind":"easy"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798225144741	waiting	\N
d02a229f11a7e8786b373614	{"rules":{"name":"Harbour ⚓","columns":6,"rows":5,"touching":false,"turn":"salvo","named":"every-hit","labels":"row-letters-from-zero","contest":"battle","ship":[{"name":"Båt B1","length":1},{"name":"Båt","length":2},{"name":"Hook","shape":"#.\\n##"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225144895	battle	\N
c3a4da4e337054941950a9e9	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225144756	placing	\N
d8832a81afb1479998ed0e9b	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	2592000	link	\N	1798225144813	battle	1800817144880
d3676b2ea5e7aedb14ba089d	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer 2 (easy)","kind":"easy"},{"name":"Computer 3 (medium)","kind":"medium"},{"name":"Computer 4 (hard)","kind":"hard"},{"name":"Computer 5 (expert)","kind":"expert"}]}	0	link	\N	1798225144986	battle	\N
2fb08fe41580a85a1d50a17e	{"rules":{"name":"race","columns":10,"rows":10,"touching":false,"turn":"again-after-hit","named":"when-sunk","labels":"column-letters","contest":"race","ship":[{"name":"L","shape":"#.\\n#.\\n##"},{"name":"I","length":4},{"name":"Dot","length":1,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798225145062	battle	\N
260234de0da263ca961d02fd	{"rules":{"name":"solo-4","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"every-hit","labels":"row-letters-from-zero","contest":"solo","ship":[{"name":"large","length":3},{"name":"small","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"}]}	0	link	\N	1798225145124	battle	\N
95587d2d619f367c5a68cfef	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"overlap","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798225145164	battle	\N
f5e4c08cd471a90f63a391f9	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"shared","anonymousHits":true,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225145273	battle	\N
7d60278ece8df4e62e3f5ec2	{"rules":{"name":"Harbour ⚓","columns":6,"rows":5,"touching":false,"turn":"salvo","named":"every-hit","labels":"row-letters-from-zero","contest":"battle","ship":[{"name":"Båt B1","length":1},{"name":"Båt","length":2},{"name":"Hook","shape":"#.\\n##"}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":"Computer (hard)","kind":"hard"}]}	0	link	\N	1798225145411	over	\N
d61fe5fa9d824f7823c2db6f	{"rules":{"name":"solo-4","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"every-hit","labels":"row-letters-from-zero","contest":"solo","ship":[{"name":"large","length":3},{"name":"small","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"}]}	0	link	\N	1798225145596	over	\N
a1557fbf2bb084e66663531e	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225145750	over	\N
9fca5860ae1034cbcd35b3aa	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	10	link	\N	1798225144619	over	\N
46f2dbcc43e576fac2645253	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	listed	\N	1798225145784	over	\N
b1e5d647b41012e20a294e4b	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	10	link	\N	1798225144593	over	\N
cacd9c73bca61ee65f59abfe	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225146122	over	\N
a96195919ecc88d34d6a0566	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225145797	over	\N
77cd5fe5b3db505d970f34a9	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	a96195919ecc88d34d6a0566	1798225145993	battle	\N
517042a054705a7807eeacea	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	\N	1798225146057	over	\N
e11001717044bbcf1d6569c4	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	517042a054705a7807eeacea	1798225146116	waiting	\N
93d181c2692b13c3df500dac	{"rules":{"name":"Pond","columns":4,"rows":4,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Tug","length":2,"count":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	link	cacd9c73bca61ee65f59abfe	1798225146135	over	\N
6c10d8186a7ddcf44f0ee9fe	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	paired	\N	1798225204915	battle	\N
0afff8550d0ed1e2e498b555	{"rules":{"name":"classic","columns":10,"rows":10,"touching":true,"turn":"one-shot","named":"when-sunk","labels":"column-letters","contest":"battle","ship":[{"name":"Carrier","length":5},{"name":"Battleship","length":4},{"name":"Cruiser","length":3},{"name":"Submarine","length":3},{"name":"Destroyer","length":2}]},"seas":"separate","anonymousHits":false,"players":[{"name":null,"kind":"human"},{"name":null,"kind":"human"}]}	0	paired	\N	1798225205012	waiting	\N
\.


--
-- Data for Name: moves; Type: TABLE DATA; Schema: public; Owner: -
--

COPY public.moves (game, version, move, secret, made_at) FROM stdin;
b1e5d647b41012e20a294e4b	1	{"move":"join","seat":0,"name":"Åda 🚢"}	f589198104056b17e99f09b7eb942a8876a8657d4ac587210c99866d3a2d3e1a	1798225144593
b1e5d647b41012e20a294e4b	2	{"move":"join","seat":1,"name":"Player 2"}	4e39f2e34f7b07f94ec3ba4f12b6d382bb55aa0264fdbef8576e6e8b4f48a015	1798225144609
9fca5860ae1034cbcd35b3aa	1	{"move":"join","seat":0,"name":"Åda 🚢"}	c7c99f999845170d486790c0ded769f960ffb83f604edc600fb8fabb30a4e891	1798225144619
9fca5860ae1034cbcd35b3aa	2	{"move":"join","seat":1,"name":"Player 2"}	2fcc6621f326ef98e4e28c70cb36d732c94824cd5837b63eee0033d9b620547e	1798225144634
9fca5860ae1034cbcd35b3aa	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C3","C4"]},{"name":"Tug","cells":["A2","B2"]}]}	58f07e69e3e26d337366a339a2491003edf328c0011e6e114221d4a204cc0eaa	1798225144659
9fca5860ae1034cbcd35b3aa	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","A2"]},{"name":"Tug","cells":["B2","B3"]}]}	7270b0b6df7c7be9f2b8a0755fdd8042289c4833b7189d19e667fed9491d97e0	1798225144671
9fca5860ae1034cbcd35b3aa	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225144686
7e53e1ba5b628d847dd9ac89	1	{"move":"join","seat":0,"name":"Åda 🚢"}	3828af129059451ad536d2568ca780f9f543625fcad2b971dfeb9f251ac970d9	1798225144700
63e1f7ad1f2d028258b5f4f4	1	{"move":"join","seat":0,"name":"Åda 🚢"}	50eeb87789e800d17c83f107add310f2a398ab336e17d7c4a5275d881944ee50	1798225144719
63e1f7ad1f2d028258b5f4f4	2	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["C2","D2"]}]}	b33e52ead10b98556f0db729b5f2cca6af18f89bb3ac24300824e2278b85b493	1798225144733
af41567780bf10342dac0679	1	{"move":"join","seat":0,"name":"Åda 🚢"}	c343105207b228cf32be84b7bf84142f3996c961158fc6f04f0cf8895d5f2e3d	1798225144741
af41567780bf10342dac0679	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B2","C2"]},{"name":"Tug","cells":["A3","B3"]}]}	7323f31794ee3fb84964be6e5e19f80f076fc35c04d7ab15850b8a2fe267ba67	1798225144741
c3a4da4e337054941950a9e9	1	{"move":"join","seat":0,"name":"Åda 🚢"}	f9290ecf947d727bb46812cedc729dc5c141c83f4a6773c009309b43002a6e8e	1798225144756
c3a4da4e337054941950a9e9	2	{"move":"join","seat":1,"name":"Player 2"}	d7d9b8ab6174f623c20bcfbe30722db4eba636f905abb544689beaa41f4a8c39	1798225144763
c3a4da4e337054941950a9e9	3	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Tug","cells":["A2","B2"]}]}	286014aa820fd78a7707d7de4d77e2e6d1d1671b7f1ee433404cf5e137b5fb89	1798225144772
bafd4e85642b5afb6fc9c253	1	{"move":"join","seat":0,"name":"Åda 🚢"}	c93fd07c316404f89631d6f878b9aa4c09f197351954d228650f5384ba3be54e	1798225144778
bafd4e85642b5afb6fc9c253	2	{"move":"join","seat":1,"name":"Player 2"}	3fb2133b6d74379d01474dc381427dfef431b1ba32812e57ef55578abb95b914	1798225144792
bafd4e85642b5afb6fc9c253	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["A1","B1"]}]}	a0c584bf138a5af57f61151a74e88d94964a04fb7a6e4e0bd5de703e08a9d184	1798225144807
d8832a81afb1479998ed0e9b	1	{"move":"join","seat":0,"name":"Åda 🚢"}	cb4005143e6e3e66f4c3b9204b13407ba83ebdc183c7ea5a81bf6e11f787c065	1798225144813
d8832a81afb1479998ed0e9b	2	{"move":"join","seat":1,"name":"Player 2"}	e91ed73cf87c12bcaf6aae0e91019362b40067f29650610e1141a82865965dac	1798225144822
d8832a81afb1479998ed0e9b	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Tug","cells":["C3","C4"]}]}	aedaf8a0e3eeaf0a4fd32941a3ff89b86d58f0756fa26cd5b742acfd9b70caa1	1798225144832
d8832a81afb1479998ed0e9b	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A1","B1"]},{"name":"Tug","cells":["A4","B4"]}]}	adf425411a91019f39baae316c0db49613a204b493b14d4a2290049c10b18b4e	1798225144844
d8832a81afb1479998ed0e9b	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225144859
d8832a81afb1479998ed0e9b	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798225144870
d8832a81afb1479998ed0e9b	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798225144880
d02a229f11a7e8786b373614	1	{"move":"join","seat":0,"name":"Åda 🚢"}	7bf9701fcca19adebdcc76348ba3b745b89a4f9838969da06059953793421bfb	1798225144895
d02a229f11a7e8786b373614	2	{"move":"join","seat":1,"name":"Player 2"}	4c9a81dee5af2bd2cbf9770a65f328ac82142b37b441a3ad4f8447af08663758	1798225144908
d02a229f11a7e8786b373614	3	{"move":"place","seat":0,"ships":[{"name":"Båt B1","cells":["E2"]},{"name":"Båt","cells":["A1","B1"]},{"name":"Hook","cells":["B4","B5","C4"]}]}	b7e5ce633599bace424937603c950610aec634fb0e9c238232d30f4d4fefef1d	1798225144933
d02a229f11a7e8786b373614	4	{"move":"place","seat":1,"ships":[{"name":"Båt B1","cells":["A0"]},{"name":"Båt","cells":["E4","E5"]},{"name":"Hook","cells":["B4","B5","C4"]}]}	5c1ba88265b76450de92d43ef31acb7689eb1e0fc1a9fded7b1fd367e2ab7eed	1798225144951
d02a229f11a7e8786b373614	5	{"move":"fire","seat":0,"target":1,"cells":["A0","A1","A2"]}		1798225144968
d02a229f11a7e8786b373614	6	{"move":"fire","seat":1,"target":0,"cells":["A0","A1"]}		1798225144977
d3676b2ea5e7aedb14ba089d	1	{"move":"join","seat":0,"name":"Åda 🚢"}	12a58ca1cc6c976454461c8fc78384e0fa203590a814ba8ca6079a90e78ebc71	1798225144986
d3676b2ea5e7aedb14ba089d	2	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["D3","D4"]}]}	54281fc3618002d2bdad89741ac04dfaebc67d7e41fec6ca99adef399b242be6	1798225144986
d3676b2ea5e7aedb14ba089d	3	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["D3","D4"]},{"name":"Tug","cells":["A3","B3"]}]}	62cbdc17783237b3dd52dc121992ac12cad38dcdba95a79f63dea1982eeaeb00	1798225144986
d3676b2ea5e7aedb14ba089d	4	{"move":"place","seat":3,"ships":[{"name":"Tug","cells":["B3","C3"]},{"name":"Tug","cells":["A4","B4"]}]}	16496aa2b125362aec6f057b1888261e05f1146616ad85b233deeb2f01d59e5d	1798225144986
d3676b2ea5e7aedb14ba089d	5	{"move":"place","seat":4,"ships":[{"name":"Tug","cells":["D3","D4"]},{"name":"Tug","cells":["C1","D1"]}]}	fdc6ababe2172d0bf455f52d87c6e3397f695bf6ce030e59f6b8148d96640e84	1798225144986
d3676b2ea5e7aedb14ba089d	6	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B1","C1"]},{"name":"Tug","cells":["A2","B2"]}]}	9bbe975c5d7bd96bb4d5ce149cafd33b8f29a4473cf853cedb38c7069d0acad8	1798225145010
d3676b2ea5e7aedb14ba089d	7	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225145022
d3676b2ea5e7aedb14ba089d	8	{"move":"fire","seat":1,"target":2,"cells":["B1"]}		1798225145029
d3676b2ea5e7aedb14ba089d	9	{"move":"fire","seat":2,"target":3,"cells":["C1"]}		1798225145039
d3676b2ea5e7aedb14ba089d	10	{"move":"fire","seat":3,"target":1,"cells":["C3"]}		1798225145047
d3676b2ea5e7aedb14ba089d	11	{"move":"fire","seat":4,"target":2,"cells":["C3"]}		1798225145056
7d60278ece8df4e62e3f5ec2	16	{"move":"fire","seat":0,"target":1,"cells":["D0","D1"]}		1798225145552
2fb08fe41580a85a1d50a17e	1	{"move":"join","seat":0,"name":"Åda 🚢"}	7a2d127e6b2fa8dbfb4627df0ecb711a770824e91e7939459c00b8c3931757b5	1798225145062
2fb08fe41580a85a1d50a17e	2	{"move":"place","seat":null,"ships":[{"name":"L","cells":["E9","F9","G9","E10"]},{"name":"I","cells":["G2","H2","I2","J2"]},{"name":"Dot","cells":["A2"]},{"name":"Dot","cells":["H6"]}]}	959b70f4111019c9f04c8cf52592bd4c369527f02bb32af857511b7ab4b92ba4	1798225145062
2fb08fe41580a85a1d50a17e	3	{"move":"fire","seat":0,"cells":["A1"]}		1798225145079
2fb08fe41580a85a1d50a17e	4	{"move":"fire","seat":1,"cells":["E7"]}		1798225145088
2fb08fe41580a85a1d50a17e	5	{"move":"fire","seat":0,"cells":["B1"]}		1798225145097
2fb08fe41580a85a1d50a17e	6	{"move":"fire","seat":1,"cells":["D4"]}		1798225145103
2fb08fe41580a85a1d50a17e	7	{"move":"fire","seat":0,"cells":["C1"]}		1798225145112
2fb08fe41580a85a1d50a17e	8	{"move":"fire","seat":1,"cells":["G5"]}		1798225145116
260234de0da263ca961d02fd	1	{"move":"join","seat":0,"name":"Åda 🚢"}	51dffb5cbfa4a42342c11583acb8c21a28681b7b4abce2d5331a062edff20412	1798225145124
260234de0da263ca961d02fd	2	{"move":"place","seat":null,"ships":[{"name":"large","cells":["A1","B1","C1"]},{"name":"small","cells":["C2","C3"]}]}	a35afa3309202f4ffeb250de9028a39483e20a9aec81f34bda30e34a57a93328	1798225145124
260234de0da263ca961d02fd	3	{"move":"fire","seat":0,"cells":["A0"]}		1798225145138
260234de0da263ca961d02fd	4	{"move":"fire","seat":0,"cells":["A1"]}		1798225145145
260234de0da263ca961d02fd	5	{"move":"fire","seat":0,"cells":["A2"]}		1798225145157
95587d2d619f367c5a68cfef	1	{"move":"join","seat":0,"name":"Åda 🚢"}	368639294f058c1346682ca5f7c4b2e037924d319b16beb73de0596dad751d4d	1798225145164
95587d2d619f367c5a68cfef	2	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["C3","D3"]},{"name":"Tug","cells":["B4","C4"]}]}	c9191d704fa45df589b8e7c024b2430fa2ac86a938ec21f71b3783163784688c	1798225145164
95587d2d619f367c5a68cfef	3	{"move":"join","seat":1,"name":"Player 2"}	e85e21a288042a15f8e850a60c60a5d60f0377502a0190a834e24179696ccb7d	1798225145172
95587d2d619f367c5a68cfef	4	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B1","B2"]},{"name":"Tug","cells":["C3","D3"]}]}	71481b5b762b5e0d8faf05341667e46cb8637cadaeac90a8b4e60b70d2052c1d	1798225145191
95587d2d619f367c5a68cfef	5	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["E2","F2"]},{"name":"Tug","cells":["E3","F3"]}]}	6a327b8ca1a30b839d9152d7b61ebe6b88209987de82a17532833f7265c2f5f5	1798225145206
95587d2d619f367c5a68cfef	6	{"move":"fire","seat":0,"cells":["C1"]}		1798225145224
95587d2d619f367c5a68cfef	7	{"move":"fire","seat":1,"cells":["A1"]}		1798225145233
95587d2d619f367c5a68cfef	8	{"move":"fire","seat":2,"cells":["D2"]}		1798225145237
95587d2d619f367c5a68cfef	9	{"move":"fire","seat":0,"cells":["D1"]}		1798225145247
95587d2d619f367c5a68cfef	10	{"move":"fire","seat":1,"cells":["B1"]}		1798225145256
95587d2d619f367c5a68cfef	11	{"move":"fire","seat":2,"cells":["B2"]}		1798225145261
f5e4c08cd471a90f63a391f9	1	{"move":"join","seat":0,"name":"Åda 🚢"}	2c112718bb65c707dca1102d2da8d58cb12aee4990a7114e1efcf8b5abbc15c0	1798225145273
f5e4c08cd471a90f63a391f9	2	{"move":"join","seat":1,"name":"Player 2"}	09ee597e32d884287bf9c84dd9730f32d9d81ecc84dc12fc609cd5757234641a	1798225145281
f5e4c08cd471a90f63a391f9	3	{"move":"join","seat":2,"name":"Player 3"}	5f6b02ead87e922e86588d65902ef91a0df786f01d579673a91db863e92129a7	1798225145287
f5e4c08cd471a90f63a391f9	4	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Tug","cells":["D3","D4"]}]}	0ceb14ec0d39ea996d1625ff8a424586561b6f9ca4afc71b2e6d13c05a04e891	1798225145297
f5e4c08cd471a90f63a391f9	5	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["A2","B2"]},{"name":"Tug","cells":["C3","D3"]}]}	7b84688d710dc0d3f65ae2944ffd396d28e4e8655d60e24b2cf799ea42025096	1798225145306
f5e4c08cd471a90f63a391f9	6	{"move":"place","seat":2,"ships":[{"name":"Tug","cells":["A3","B3"]},{"name":"Tug","cells":["C4","D4"]}]}	ebc266bfa6151b272a7484a27bc0241b26f5cfa49b1c47a1e79f4ad0ab7bbb9e	1798225145322
f5e4c08cd471a90f63a391f9	7	{"move":"fire","seat":0,"cells":["A1"]}		1798225145343
f5e4c08cd471a90f63a391f9	8	{"move":"fire","seat":1,"cells":["A1"]}		1798225145356
f5e4c08cd471a90f63a391f9	9	{"move":"fire","seat":2,"cells":["B1"]}		1798225145369
f5e4c08cd471a90f63a391f9	10	{"move":"fire","seat":0,"cells":["B1"]}		1798225145381
f5e4c08cd471a90f63a391f9	11	{"move":"fire","seat":1,"cells":["C1"]}		1798225145391
f5e4c08cd471a90f63a391f9	12	{"move":"resign","seat":1,"reason":"resigned"}		1798225145403
7d60278ece8df4e62e3f5ec2	1	{"move":"join","seat":0,"name":"Åda 🚢"}	62b65227146e4e8a54c54163498e61b47094ee93aeb56320fe337539f5bd5e5b	1798225145411
7d60278ece8df4e62e3f5ec2	2	{"move":"place","seat":1,"ships":[{"name":"Båt B1","cells":["D2"]},{"name":"Båt","cells":["B1","B2"]},{"name":"Hook","cells":["B5","C4","C5"]}]}	f8b1030e575aa7e1b873daf2df1c96ecf7c6368bf180ccaa44576b5af94d4f6e	1798225145411
7d60278ece8df4e62e3f5ec2	3	{"move":"place","seat":0,"ships":[{"name":"Båt B1","cells":["D5"]},{"name":"Båt","cells":["A1","B1"]},{"name":"Hook","cells":["D2","E2","E3"]}]}	d732cf3a31546bd76019a9c1048f6a57b30bd9022f370b4370ea22ffe7a7e12b	1798225145424
7d60278ece8df4e62e3f5ec2	4	{"move":"fire","seat":0,"target":1,"cells":["A0","A1","A2"]}		1798225145440
7d60278ece8df4e62e3f5ec2	5	{"move":"fire","seat":1,"target":0,"cells":["D3","B1","D1"]}		1798225145451
7d60278ece8df4e62e3f5ec2	6	{"move":"fire","seat":0,"target":1,"cells":["A3","A4","A5"]}		1798225145466
7d60278ece8df4e62e3f5ec2	7	{"move":"fire","seat":1,"target":0,"cells":["B0","A1","C1"]}		1798225145470
7d60278ece8df4e62e3f5ec2	8	{"move":"fire","seat":0,"target":1,"cells":["B0","B1"]}		1798225145480
7d60278ece8df4e62e3f5ec2	9	{"move":"fire","seat":1,"target":0,"cells":["B4","D4","C4"]}		1798225145485
7d60278ece8df4e62e3f5ec2	10	{"move":"fire","seat":0,"target":1,"cells":["B2","B3"]}		1798225145498
7d60278ece8df4e62e3f5ec2	11	{"move":"fire","seat":1,"target":0,"cells":["E1","A4"]}		1798225145504
7d60278ece8df4e62e3f5ec2	12	{"move":"fire","seat":0,"target":1,"cells":["B4","B5"]}		1798225145515
7d60278ece8df4e62e3f5ec2	13	{"move":"fire","seat":1,"target":0,"cells":["E5","E2"]}		1798225145520
7d60278ece8df4e62e3f5ec2	14	{"move":"fire","seat":0,"target":1,"cells":["C4","C5"]}		1798225145538
7d60278ece8df4e62e3f5ec2	15	{"move":"fire","seat":1,"target":0,"cells":["D2"]}		1798225145541
7d60278ece8df4e62e3f5ec2	17	{"move":"fire","seat":1,"target":0,"cells":["E3"]}		1798225145556
7d60278ece8df4e62e3f5ec2	18	{"move":"fire","seat":0,"target":1,"cells":["D2"]}		1798225145578
d61fe5fa9d824f7823c2db6f	1	{"move":"join","seat":0,"name":"Åda 🚢"}	7e37a5b9477fb5f54392b5f8117937f1697ddafdda1a8926888ef0ebcf987c5c	1798225145596
d61fe5fa9d824f7823c2db6f	2	{"move":"place","seat":null,"ships":[{"name":"large","cells":["B1","C1","D1"]},{"name":"small","cells":["C0","D0"]}]}	26dc4cb7810f4cce24b8cd18e823be50ce311073d09c68003851772c651b358b	1798225145596
d61fe5fa9d824f7823c2db6f	3	{"move":"fire","seat":0,"cells":["A0"]}		1798225145616
d61fe5fa9d824f7823c2db6f	4	{"move":"fire","seat":0,"cells":["A1"]}		1798225145624
d61fe5fa9d824f7823c2db6f	5	{"move":"fire","seat":0,"cells":["A2"]}		1798225145641
d61fe5fa9d824f7823c2db6f	6	{"move":"fire","seat":0,"cells":["A3"]}		1798225145652
d61fe5fa9d824f7823c2db6f	7	{"move":"fire","seat":0,"cells":["B0"]}		1798225145660
d61fe5fa9d824f7823c2db6f	8	{"move":"fire","seat":0,"cells":["B1"]}		1798225145670
d61fe5fa9d824f7823c2db6f	9	{"move":"fire","seat":0,"cells":["B2"]}		1798225145678
d61fe5fa9d824f7823c2db6f	10	{"move":"fire","seat":0,"cells":["B3"]}		1798225145688
d61fe5fa9d824f7823c2db6f	11	{"move":"fire","seat":0,"cells":["C0"]}		1798225145699
d61fe5fa9d824f7823c2db6f	12	{"move":"fire","seat":0,"cells":["C1"]}		1798225145707
d61fe5fa9d824f7823c2db6f	13	{"move":"fire","seat":0,"cells":["C2"]}		1798225145714
d61fe5fa9d824f7823c2db6f	14	{"move":"fire","seat":0,"cells":["C3"]}		1798225145726
d61fe5fa9d824f7823c2db6f	15	{"move":"fire","seat":0,"cells":["D0"]}		1798225145735
d61fe5fa9d824f7823c2db6f	16	{"move":"fire","seat":0,"cells":["D1"]}		1798225145743
a1557fbf2bb084e66663531e	1	{"move":"join","seat":0,"name":"Åda 🚢"}	5f96f77cc56e3c73213eb08399d731d7e2c6ee44b3484618653dee6137fe7492	1798225145750
a1557fbf2bb084e66663531e	2	{"move":"join","seat":1,"name":"Player 2"}	5be36efabcb4a9d617867bad8d701e8b32f2bd8a14678bb15fd897abffbd06a9	1798225145756
a1557fbf2bb084e66663531e	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["A3","A4"]},{"name":"Tug","cells":["B2","C2"]}]}	68d76f61b00e826df3dc15b7524aab8919ac27c8a064c07bf2372de48364a947	1798225145764
a1557fbf2bb084e66663531e	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["D2","D3"]},{"name":"Tug","cells":["C3","C4"]}]}	7890dd657b2edb7e784f18d5032fae609a3de377f5f54a4d6e1eb76a78a176e6	1798225145771
a1557fbf2bb084e66663531e	5	{"move":"resign","seat":0,"reason":"abandoned"}		1798225145777
46f2dbcc43e576fac2645253	1	{"move":"join","seat":0,"name":"Åda 🚢"}	0280eff3757b4a798847a29960b540857544516fe27c4055148201ce24efb279	1798225145784
46f2dbcc43e576fac2645253	2	{"move":"resign","seat":0,"reason":"resigned"}		1798225145792
a96195919ecc88d34d6a0566	1	{"move":"join","seat":0,"name":"Åda 🚢"}	d6f49a5b8bb41cd1d1ca8f846af5533fb3a5a07aad9b76cf9b14aa80c116031e	1798225145797
a96195919ecc88d34d6a0566	2	{"move":"join","seat":1,"name":"Player 2"}	65278fb51c922feac6a7798e0ba3d0ee3ae4a57e516ce5b02816ad60b964b018	1798225145803
a96195919ecc88d34d6a0566	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B1","B2"]},{"name":"Tug","cells":["A3","B3"]}]}	37c666b769899660b4b9c2421049ce6ea9ff582e46f0166604a605ffa0a14b55	1798225145809
a96195919ecc88d34d6a0566	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B3","B4"]},{"name":"Tug","cells":["B1","C1"]}]}	e406b3dc0ad74c456180ae050dd3ec85cadf59475d1a7d4ba9555ffc52a75049	1798225145818
a96195919ecc88d34d6a0566	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225145828
a96195919ecc88d34d6a0566	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798225145834
a96195919ecc88d34d6a0566	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798225145840
a96195919ecc88d34d6a0566	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798225145849
a96195919ecc88d34d6a0566	9	{"move":"fire","seat":0,"target":1,"cells":["C1"]}		1798225145860
a96195919ecc88d34d6a0566	10	{"move":"fire","seat":1,"target":0,"cells":["C1"]}		1798225145871
a96195919ecc88d34d6a0566	11	{"move":"fire","seat":0,"target":1,"cells":["D1"]}		1798225145886
a96195919ecc88d34d6a0566	12	{"move":"fire","seat":1,"target":0,"cells":["D1"]}		1798225145893
a96195919ecc88d34d6a0566	13	{"move":"fire","seat":0,"target":1,"cells":["A2"]}		1798225145902
a96195919ecc88d34d6a0566	14	{"move":"fire","seat":1,"target":0,"cells":["A2"]}		1798225145910
a96195919ecc88d34d6a0566	15	{"move":"fire","seat":0,"target":1,"cells":["B2"]}		1798225145915
a96195919ecc88d34d6a0566	16	{"move":"fire","seat":1,"target":0,"cells":["B2"]}		1798225145923
a96195919ecc88d34d6a0566	17	{"move":"fire","seat":0,"target":1,"cells":["C2"]}		1798225145933
a96195919ecc88d34d6a0566	18	{"move":"fire","seat":1,"target":0,"cells":["C2"]}		1798225145941
a96195919ecc88d34d6a0566	19	{"move":"fire","seat":0,"target":1,"cells":["D2"]}		1798225145951
a96195919ecc88d34d6a0566	20	{"move":"fire","seat":1,"target":0,"cells":["D2"]}		1798225145958
a96195919ecc88d34d6a0566	21	{"move":"fire","seat":0,"target":1,"cells":["A3"]}		1798225145963
a96195919ecc88d34d6a0566	22	{"move":"fire","seat":1,"target":0,"cells":["A3"]}		1798225145970
a96195919ecc88d34d6a0566	23	{"move":"fire","seat":0,"target":1,"cells":["B3"]}		1798225145976
a96195919ecc88d34d6a0566	24	{"move":"fire","seat":1,"target":0,"cells":["B3"]}		1798225145985
77cd5fe5b3db505d970f34a9	1	{"move":"join","seat":0,"name":"Player 2"}	65278fb51c922feac6a7798e0ba3d0ee3ae4a57e516ce5b02816ad60b964b018	1798225145993
77cd5fe5b3db505d970f34a9	2	{"move":"join","seat":1,"name":"Åda 🚢"}	d6f49a5b8bb41cd1d1ca8f846af5533fb3a5a07aad9b76cf9b14aa80c116031e	1798225146001
77cd5fe5b3db505d970f34a9	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["B2","B3"]},{"name":"Tug","cells":["B4","C4"]}]}	fdd45cfea3980dba5ba8b7621b3b5bce5fc584e8fe06516542cdeb64674ee478	1798225146012
77cd5fe5b3db505d970f34a9	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["D2","D3"]},{"name":"Tug","cells":["C4","D4"]}]}	a36bb1be01d723b2898d7b00c38c9bd7aa26c59907ab78b4d65ec4d0847d131e	1798225146019
77cd5fe5b3db505d970f34a9	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225146038
77cd5fe5b3db505d970f34a9	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798225146045
517042a054705a7807eeacea	1	{"move":"join","seat":0,"name":"Åda 🚢"}	f9312e4ef180c7c3395bf251039c8dee85ea1a896360f909875d5efc3d7a9cc5	1798225146057
517042a054705a7807eeacea	2	{"move":"join","seat":1,"name":"Player 2"}	64b7531bf0271577709e2f167ca7c6122a6ff12480f79eb58d4bb0c81d625d6b	1798225146063
517042a054705a7807eeacea	3	{"move":"place","seat":0,"ships":[{"name":"Tug","cells":["C1","C2"]},{"name":"Tug","cells":["A4","B4"]}]}	840d0f0efda7429a89963caaba90f68e47afeab56c40a02ba0e20211e5148bb9	1798225146071
517042a054705a7807eeacea	4	{"move":"place","seat":1,"ships":[{"name":"Tug","cells":["B2","C2"]},{"name":"Tug","cells":["A4","B4"]}]}	8b472b510985ff62373395d79ce28b684a77e93efdac39fe032de95816e8fba1	1798225146087
517042a054705a7807eeacea	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225146099
517042a054705a7807eeacea	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798225146107
517042a054705a7807eeacea	7	{"move":"resign","seat":0,"reason":"resigned"}		1798225146112
e11001717044bbcf1d6569c4	1	{"move":"join","seat":1,"name":"Åda 🚢"}	f9312e4ef180c7c3395bf251039c8dee85ea1a896360f909875d5efc3d7a9cc5	1798225146116
cacd9c73bca61ee65f59abfe	1	{"move":"join","seat":0,"name":"Åda 🚢"}	8bd55ce4a4f7538a2a0a5ee3e69e932cd7c7050a2520eb1f8f863da7618ab935	1798225146122
cacd9c73bca61ee65f59abfe	2	{"move":"join","seat":1,"name":"Player 2"}	89ef8cfde6d5e4997d4f78b62b249bf162d4f7f41700ebeb522c8432f0929b73	1798225146127
cacd9c73bca61ee65f59abfe	3	{"move":"resign","seat":1,"reason":"resigned"}		1798225146130
93d181c2692b13c3df500dac	1	{"move":"join","seat":1,"name":"Åda 🚢"}	8bd55ce4a4f7538a2a0a5ee3e69e932cd7c7050a2520eb1f8f863da7618ab935	1798225146135
93d181c2692b13c3df500dac	2	{"move":"resign","seat":1,"reason":"resigned"}		1798225146142
9fca5860ae1034cbcd35b3aa	6	{"move":"resign","seat":1,"reason":"timed-out"}		1798225155132
b1e5d647b41012e20a294e4b	3	{"move":"resign","seat":0,"reason":"timed-out"}		1798225204898
6c10d8186a7ddcf44f0ee9fe	1	{"move":"join","seat":1,"name":"Bo"}	14444869ed5a8509d69d4316b5b11f4eba9660670eadb5c542bae0eb30b1ecac	1798225204915
6c10d8186a7ddcf44f0ee9fe	2	{"move":"join","seat":0,"name":"Bo (2)"}	f87b40f254b4000d1f3fddcf8d3b27b95ff8abe3dc3e3def434bad4386f86544	1798225204931
6c10d8186a7ddcf44f0ee9fe	3	{"move":"place","seat":1,"ships":[{"name":"Carrier","cells":["B5","C5","D5","E5","F5"]},{"name":"Battleship","cells":["F3","G3","H3","I3"]},{"name":"Cruiser","cells":["G2","H2","I2"]},{"name":"Submarine","cells":["E10","F10","G10"]},{"name":"Destroyer","cells":["C9","C10"]}]}	42c4f111e2c9eee10479b20a582b2de3024a9fd601872c89dff64fa10c4778fd	1798225204946
6c10d8186a7ddcf44f0ee9fe	4	{"move":"place","seat":0,"ships":[{"name":"Carrier","cells":["J2","J3","J4","J5","J6"]},{"name":"Battleship","cells":["B7","B8","B9","B10"]},{"name":"Cruiser","cells":["C1","D1","E1"]},{"name":"Submarine","cells":["D2","E2","F2"]},{"name":"Destroyer","cells":["G6","G7"]}]}	343b1193dc65ee5a91227da5f4c0c7ad54c3e27763db1e67d4d94af10ae9bedb	1798225204959
6c10d8186a7ddcf44f0ee9fe	5	{"move":"fire","seat":0,"target":1,"cells":["A1"]}		1798225204975
6c10d8186a7ddcf44f0ee9fe	6	{"move":"fire","seat":1,"target":0,"cells":["A1"]}		1798225204984
6c10d8186a7ddcf44f0ee9fe	7	{"move":"fire","seat":0,"target":1,"cells":["B1"]}		1798225204992
6c10d8186a7ddcf44f0ee9fe	8	{"move":"fire","seat":1,"target":0,"cells":["B1"]}		1798225205001
0afff8550d0ed1e2e498b555	1	{"move":"join","seat":1,"name":"Bo"}	6c4e285f2b664fd59e04548db56644059085bb595153e7fb63d35b890c04dda7	1798225205012
\.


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
-- Name: moves moves_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moves
    ADD CONSTRAINT moves_pkey PRIMARY KEY (game, version);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: games_due; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_due ON public.games USING btree (due_at) WHERE (due_at IS NOT NULL);


--
-- Name: games_listed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_listed ON public.games USING btree (created_at) WHERE ((access = 'listed'::text) AND (phase = 'waiting'::text));


--
-- Name: games_pairing; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX games_pairing ON public.games USING btree (access) WHERE ((access = 'paired'::text) AND (phase = 'waiting'::text));


--
-- Name: games_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX games_unfinished ON public.games USING btree (created_at) WHERE (phase <> 'over'::text);


--
-- PostgreSQL database dump complete
--

\unrestrict EkblhlfOeZJkW0P8bv9IgMkQzps6bzmaaoLLqy0IspJP3aad7UHBTschWY6kfUD

