--
-- PostgreSQL database dump
--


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
-- Name: bests; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.bests (
    board text NOT NULL,
    span text NOT NULL,
    player text NOT NULL,
    place bigint NOT NULL,
    arrival bigint NOT NULL,
    run text NOT NULL
);


--
-- Name: boards; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.boards (
    name text NOT NULL,
    game text NOT NULL,
    rules_version integer NOT NULL,
    options text NOT NULL,
    seed_kind text NOT NULL,
    seed text,
    opens_at bigint,
    closes_at bigint,
    revision bigint NOT NULL
);


--
-- Name: kysely_migration; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration (
    name character varying(255) NOT NULL,
    "timestamp" character varying(255) NOT NULL
);


--
-- Name: kysely_migration_lock; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.kysely_migration_lock (
    id character varying(255) NOT NULL,
    is_locked integer DEFAULT 0 NOT NULL
);


--
-- Name: request_counts; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.request_counts (
    minute integer NOT NULL,
    client text NOT NULL,
    requests integer NOT NULL
);


--
-- Name: runs; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.runs (
    id text NOT NULL,
    board text NOT NULL,
    player text NOT NULL,
    token_digest text NOT NULL,
    seed text NOT NULL,
    opened_at bigint NOT NULL,
    status text NOT NULL,
    leased_until bigint NOT NULL,
    replay_digest text,
    refusal text,
    name text,
    score integer,
    ticks integer,
    place bigint,
    arrival bigint,
    day integer,
    finished_at bigint,
    claim text,
    replay text
);


--
-- Name: secrets; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.secrets (
    name text NOT NULL,
    value text NOT NULL
);


--
-- Name: tallies; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tallies (
    board text NOT NULL,
    span text NOT NULL,
    bits integer NOT NULL,
    bucket bigint NOT NULL,
    players integer NOT NULL
);


--
-- Data for Name: bests; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.bests VALUES ('serpent-game', 'day20805', 'player-0', 1125899893735924, 1, '234f38a7f8a2cb8b341f');
INSERT INTO public.bests VALUES ('serpent-game', 'week20801', 'player-0', 1125899893735924, 1, '234f38a7f8a2cb8b341f');
INSERT INTO public.bests VALUES ('serpent-game', 'all', 'player-1', 1125899854414621, 2, 'c38d581d0ad9da23c92d');
INSERT INTO public.bests VALUES ('serpent-game', 'day20805', 'player-1', 1125899854414621, 2, 'c38d581d0ad9da23c92d');
INSERT INTO public.bests VALUES ('serpent-game', 'week20801', 'player-1', 1125899854414621, 2, 'c38d581d0ad9da23c92d');
INSERT INTO public.bests VALUES ('sweets-match', 'day20805', 'player-0', 1125899752178164, 1, 'ebc162d01bb6ed66d26e');
INSERT INTO public.bests VALUES ('sweets-match', 'week20801', 'player-0', 1125899752178164, 1, 'ebc162d01bb6ed66d26e');
INSERT INTO public.bests VALUES ('sweets-match', 'all', 'player-1', 1125899757421344, 2, '2ef612eb25fff3b4e19a');
INSERT INTO public.bests VALUES ('sweets-match', 'day20805', 'player-1', 1125899757421344, 2, '2ef612eb25fff3b4e19a');
INSERT INTO public.bests VALUES ('sweets-match', 'week20801', 'player-1', 1125899757421344, 2, '2ef612eb25fff3b4e19a');
INSERT INTO public.bests VALUES ('vector-rocks', 'day20805', 'player-0', 1125899482169844, 1, 'f6848ac39c4fd105ce6f');
INSERT INTO public.bests VALUES ('vector-rocks', 'week20801', 'player-0', 1125899482169844, 1, 'f6848ac39c4fd105ce6f');
INSERT INTO public.bests VALUES ('vector-rocks', 'all', 'player-1', 1125899015553824, 2, '1afc21c5ed1d26e6c191');
INSERT INTO public.bests VALUES ('vector-rocks', 'day20805', 'player-1', 1125899015553824, 2, '1afc21c5ed1d26e6c191');
INSERT INTO public.bests VALUES ('vector-rocks', 'week20801', 'player-1', 1125899015553824, 2, '1afc21c5ed1d26e6c191');
INSERT INTO public.bests VALUES ('bomb-descent', 'day20805', 'player-0', 1125899893211636, 1, '7489096728e1e5c7bd13');
INSERT INTO public.bests VALUES ('bomb-descent', 'week20801', 'player-0', 1125899893211636, 1, '7489096728e1e5c7bd13');
INSERT INTO public.bests VALUES ('bomb-descent', 'all', 'player-1', 1125899893211936, 2, 'b774b07398d927124b67');
INSERT INTO public.bests VALUES ('bomb-descent', 'day20805', 'player-1', 1125899893211936, 2, 'b774b07398d927124b67');
INSERT INTO public.bests VALUES ('bomb-descent', 'week20801', 'player-1', 1125899893211936, 2, 'b774b07398d927124b67');
INSERT INTO public.bests VALUES ('space-probe', 'day20805', 'player-0', 1125899891114484, 1, 'b44ec4880b41e7888730');
INSERT INTO public.bests VALUES ('space-probe', 'week20801', 'player-0', 1125899891114484, 1, 'b44ec4880b41e7888730');
INSERT INTO public.bests VALUES ('space-probe', 'all', 'player-1', 1125899870667552, 2, '7183f32b875dd2c50632');
INSERT INTO public.bests VALUES ('space-probe', 'day20805', 'player-1', 1125899870667552, 2, '7183f32b875dd2c50632');
INSERT INTO public.bests VALUES ('space-probe', 'week20801', 'player-1', 1125899870667552, 2, '7183f32b875dd2c50632');
INSERT INTO public.bests VALUES ('cup', 'day20805', 'player-0', 1125899862278428, 1, '7a13c246fbe424825c10');
INSERT INTO public.bests VALUES ('cup', 'week20801', 'player-0', 1125899862278428, 1, '7a13c246fbe424825c10');
INSERT INTO public.bests VALUES ('cup', 'all', 'player-1', 1125899872764201, 2, 'eb57d56aee3be7ac48da');
INSERT INTO public.bests VALUES ('cup', 'day20805', 'player-1', 1125899872764201, 2, 'eb57d56aee3be7ac48da');
INSERT INTO public.bests VALUES ('cup', 'week20801', 'player-1', 1125899872764201, 2, 'eb57d56aee3be7ac48da');
INSERT INTO public.bests VALUES ('fixed', 'all', 'player-0', 1125899891114260, 1, 'c017471108d89fbf8b24');
INSERT INTO public.bests VALUES ('fixed', 'day20805', 'player-0', 1125899891114260, 1, 'c017471108d89fbf8b24');
INSERT INTO public.bests VALUES ('fixed', 'week20801', 'player-0', 1125899891114260, 1, 'c017471108d89fbf8b24');
INSERT INTO public.bests VALUES ('fixed', 'all', 'player-1', 1125899891114260, 2, 'c3b4407b5b09489fce80');
INSERT INTO public.bests VALUES ('fixed', 'day20805', 'player-1', 1125899891114260, 2, 'c3b4407b5b09489fce80');
INSERT INTO public.bests VALUES ('fixed', 'week20801', 'player-1', 1125899891114260, 2, 'c3b4407b5b09489fce80');
INSERT INTO public.bests VALUES ('daily', 'day20805', 'player-0', 1125899351097844, 1, 'cbfd7c11e3f81fccb6f6');
INSERT INTO public.bests VALUES ('daily', 'week20801', 'player-0', 1125899351097844, 1, 'cbfd7c11e3f81fccb6f6');
INSERT INTO public.bests VALUES ('daily', 'all', 'player-1', 1125899130897184, 2, 'c119fde81e5458443c22');
INSERT INTO public.bests VALUES ('daily', 'day20805', 'player-1', 1125899130897184, 2, 'c119fde81e5458443c22');
INSERT INTO public.bests VALUES ('daily', 'week20801', 'player-1', 1125899130897184, 2, 'c119fde81e5458443c22');
INSERT INTO public.bests VALUES ('closed', 'all', 'player-0', 1125899893211636, 1, '41170db2db74ad88bbae');
INSERT INTO public.bests VALUES ('closed', 'day20805', 'player-0', 1125899893211636, 1, '41170db2db74ad88bbae');
INSERT INTO public.bests VALUES ('closed', 'week20801', 'player-0', 1125899893211636, 1, '41170db2db74ad88bbae');
INSERT INTO public.bests VALUES ('closed', 'all', 'player-1', 1125899893211936, 2, 'fc3f6c93013f9004e489');
INSERT INTO public.bests VALUES ('closed', 'day20805', 'player-1', 1125899893211936, 2, 'fc3f6c93013f9004e489');
INSERT INTO public.bests VALUES ('closed', 'week20801', 'player-1', 1125899893211936, 2, 'fc3f6c93013f9004e489');
INSERT INTO public.bests VALUES ('serpent-game', 'all', 'player-2', 1125899888493194, 3, '7a6f6508fa77e12e378b');
INSERT INTO public.bests VALUES ('serpent-game', 'day20809', 'player-2', 1125899888493194, 3, '7a6f6508fa77e12e378b');
INSERT INTO public.bests VALUES ('serpent-game', 'week20808', 'player-2', 1125899888493194, 3, '7a6f6508fa77e12e378b');
INSERT INTO public.bests VALUES ('sweets-match', 'all', 'player-2', 1125899681399434, 3, '75873409bcbbcc99eb5f');
INSERT INTO public.bests VALUES ('sweets-match', 'day20809', 'player-2', 1125899681399434, 3, '75873409bcbbcc99eb5f');
INSERT INTO public.bests VALUES ('sweets-match', 'week20808', 'player-2', 1125899681399434, 3, '75873409bcbbcc99eb5f');
INSERT INTO public.bests VALUES ('vector-rocks', 'all', 'player-2', 1125899366826634, 3, '959b99b84cbac9dc8f49');
INSERT INTO public.bests VALUES ('vector-rocks', 'day20809', 'player-2', 1125899366826634, 3, '959b99b84cbac9dc8f49');
INSERT INTO public.bests VALUES ('vector-rocks', 'week20808', 'player-2', 1125899366826634, 3, '959b99b84cbac9dc8f49');
INSERT INTO public.bests VALUES ('bomb-descent', 'all', 'player-2', 1125899893211786, 3, '2923c2ccbdc0ad5dc626');
INSERT INTO public.bests VALUES ('bomb-descent', 'day20809', 'player-2', 1125899893211786, 3, '2923c2ccbdc0ad5dc626');
INSERT INTO public.bests VALUES ('bomb-descent', 'week20808', 'player-2', 1125899893211786, 3, '2923c2ccbdc0ad5dc626');
INSERT INTO public.bests VALUES ('space-probe', 'all', 'player-2', 1125899881153162, 3, '891e50ecde8771590dde');
INSERT INTO public.bests VALUES ('space-probe', 'day20809', 'player-2', 1125899881153162, 3, '891e50ecde8771590dde');
INSERT INTO public.bests VALUES ('space-probe', 'week20808', 'player-2', 1125899881153162, 3, '891e50ecde8771590dde');
INSERT INTO public.bests VALUES ('cup', 'all', 'player-2', 1125899817714014, 3, '62222979c27d40df39ee');
INSERT INTO public.bests VALUES ('cup', 'day20809', 'player-2', 1125899817714014, 3, '62222979c27d40df39ee');
INSERT INTO public.bests VALUES ('cup', 'week20808', 'player-2', 1125899817714014, 3, '62222979c27d40df39ee');
INSERT INTO public.bests VALUES ('fixed', 'all', 'player-2', 1125899891114260, 3, '787272b9a9825cc51ef4');
INSERT INTO public.bests VALUES ('fixed', 'day20809', 'player-2', 1125899891114260, 3, '787272b9a9825cc51ef4');
INSERT INTO public.bests VALUES ('fixed', 'week20808', 'player-2', 1125899891114260, 3, '787272b9a9825cc51ef4');
INSERT INTO public.bests VALUES ('daily', 'all', 'player-2', 1125899209540234, 3, 'c90fbbf4cfe33fff3f5d');
INSERT INTO public.bests VALUES ('daily', 'day20809', 'player-2', 1125899209540234, 3, 'c90fbbf4cfe33fff3f5d');
INSERT INTO public.bests VALUES ('daily', 'week20808', 'player-2', 1125899209540234, 3, 'c90fbbf4cfe33fff3f5d');
INSERT INTO public.bests VALUES ('serpent-game', 'all', 'player-0', 1125899880629124, 4, '437f1d3ff9a7d4c1ee82');
INSERT INTO public.bests VALUES ('serpent-game', 'day20810', 'player-0', 1125899880629124, 4, '437f1d3ff9a7d4c1ee82');
INSERT INTO public.bests VALUES ('serpent-game', 'week20808', 'player-0', 1125899880629124, 4, '437f1d3ff9a7d4c1ee82');
INSERT INTO public.bests VALUES ('sweets-match', 'all', 'player-0', 1125899566056324, 4, '1597030c51bb349b2259');
INSERT INTO public.bests VALUES ('sweets-match', 'day20810', 'player-0', 1125899566056324, 4, '1597030c51bb349b2259');
INSERT INTO public.bests VALUES ('sweets-match', 'week20808', 'player-0', 1125899566056324, 4, '1597030c51bb349b2259');
INSERT INTO public.bests VALUES ('vector-rocks', 'all', 'player-0', 1125898727195524, 4, '103f61d8a4b9e0b1249c');
INSERT INTO public.bests VALUES ('vector-rocks', 'day20810', 'player-0', 1125898727195524, 4, '103f61d8a4b9e0b1249c');
INSERT INTO public.bests VALUES ('vector-rocks', 'week20808', 'player-0', 1125898727195524, 4, '103f61d8a4b9e0b1249c');
INSERT INTO public.bests VALUES ('bomb-descent', 'all', 'player-0', 1125899879580548, 4, 'e74dd83f9bddfd2940ed');
INSERT INTO public.bests VALUES ('bomb-descent', 'day20810', 'player-0', 1125899879580548, 4, 'e74dd83f9bddfd2940ed');
INSERT INTO public.bests VALUES ('bomb-descent', 'week20808', 'player-0', 1125899879580548, 4, 'e74dd83f9bddfd2940ed');
INSERT INTO public.bests VALUES ('space-probe', 'all', 'player-0', 1125899870667652, 4, '08ce3dd26e27df71cb00');
INSERT INTO public.bests VALUES ('space-probe', 'day20810', 'player-0', 1125899870667652, 4, '08ce3dd26e27df71cb00');
INSERT INTO public.bests VALUES ('space-probe', 'week20808', 'player-0', 1125899870667652, 4, '08ce3dd26e27df71cb00');
INSERT INTO public.bests VALUES ('cup', 'all', 'player-0', 1125899859657001, 4, '0cf6d7ffb608c3953ab8');
INSERT INTO public.bests VALUES ('cup', 'day20810', 'player-0', 1125899859657001, 4, '0cf6d7ffb608c3953ab8');
INSERT INTO public.bests VALUES ('cup', 'week20808', 'player-0', 1125899859657001, 4, '0cf6d7ffb608c3953ab8');
INSERT INTO public.bests VALUES ('fixed', 'day20810', 'player-0', 1125899891114260, 4, '4001e4d5dadee1e05e06');
INSERT INTO public.bests VALUES ('fixed', 'week20808', 'player-0', 1125899891114260, 4, '4001e4d5dadee1e05e06');
INSERT INTO public.bests VALUES ('daily', 'all', 'player-0', 1125898963125124, 4, 'a83a0bdf055f332b9a28');
INSERT INTO public.bests VALUES ('daily', 'day20810', 'player-0', 1125898963125124, 4, 'a83a0bdf055f332b9a28');
INSERT INTO public.bests VALUES ('daily', 'week20808', 'player-0', 1125898963125124, 4, 'a83a0bdf055f332b9a28');
INSERT INTO public.bests VALUES ('space-probe', 'all', 'player-3', 1125899897929928, 5, '7b36db67a282f29bf6c7');
INSERT INTO public.bests VALUES ('space-probe', 'day20810', 'player-3', 1125899897929928, 5, '7b36db67a282f29bf6c7');
INSERT INTO public.bests VALUES ('space-probe', 'week20808', 'player-3', 1125899897929928, 5, '7b36db67a282f29bf6c7');


--
-- Data for Name: boards; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.boards VALUES ('closed', 'bomb-descent', 1, '{"players":1}', 'fixed', 'last week', NULL, 1797588540000, 2);
INSERT INTO public.boards VALUES ('serpent-game', 'serpent-game', 1, '{"goal":100,"lives":3,"cols":50,"rows":26,"pace":"normal"}', 'fresh', NULL, NULL, NULL, 4);
INSERT INTO public.boards VALUES ('sweets-match', 'sweets-match', 1, '{"cols":6,"rows":6,"time":100,"moves":null,"goal":1750}', 'fresh', NULL, NULL, NULL, 4);
INSERT INTO public.boards VALUES ('vector-rocks', 'vector-rocks', 1, '{"lives":3,"wave":1}', 'fresh', NULL, NULL, NULL, 4);
INSERT INTO public.boards VALUES ('bomb-descent', 'bomb-descent', 1, '{"players":1}', 'fresh', NULL, NULL, NULL, 4);
INSERT INTO public.boards VALUES ('cup', 'sweets-match', 1, '{"cols":7,"rows":6,"time":100,"moves":3,"goal":105}', 'fresh', NULL, 1796083200000, 1803859200000, 4);
INSERT INTO public.boards VALUES ('fixed', 'serpent-game', 1, '{"goal":30,"lives":3,"cols":50,"rows":26,"pace":"normal"}', 'fixed', 'one for all', NULL, NULL, 4);
INSERT INTO public.boards VALUES ('daily', 'vector-rocks', 1, '{"lives":3,"wave":1}', 'daily', NULL, NULL, NULL, 4);
INSERT INTO public.boards VALUES ('space-probe', 'space-probe', 1, '{"particles":"high","rockCollisions":true,"assist":false}', 'fresh', NULL, NULL, NULL, 7);


--
-- Data for Name: kysely_migration; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.kysely_migration VALUES ('001-create-tables', '2026-12-18T10:00:00.000Z');


--
-- Data for Name: kysely_migration_lock; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.kysely_migration_lock VALUES ('migration_lock', 0);


--
-- Data for Name: request_counts; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.request_counts VALUES (29959800, '7d33e55b8d0f853e', 3);
INSERT INTO public.request_counts VALUES (29959801, 'ab248025c029fcb1', 4);
INSERT INTO public.request_counts VALUES (29959802, '921247a72a8fb7ea', 4);
INSERT INTO public.request_counts VALUES (29959803, '6e0782244f18a691', 4);
INSERT INTO public.request_counts VALUES (29959804, '39976c5af79dc0b3', 4);
INSERT INTO public.request_counts VALUES (29959805, 'afe364d2e37822f3', 4);
INSERT INTO public.request_counts VALUES (29959806, 'b158283974e4d920', 4);
INSERT INTO public.request_counts VALUES (29959807, '25b680ef074964ec', 4);
INSERT INTO public.request_counts VALUES (29959808, '72b6004efb7616a2', 4);
INSERT INTO public.request_counts VALUES (29959809, 'e593243778602c36', 1);
INSERT INTO public.request_counts VALUES (29965500, '21a074bcb8ee4c2d', 3);
INSERT INTO public.request_counts VALUES (29965501, '5e6b3eb3aa5ec658', 4);
INSERT INTO public.request_counts VALUES (29965502, '77228da606149d48', 4);
INSERT INTO public.request_counts VALUES (29965503, '24c577e5dea2438b', 4);
INSERT INTO public.request_counts VALUES (29965504, 'a56c5444d89e6600', 1);
INSERT INTO public.request_counts VALUES (29966940, 'd5746ae8ee9aa7b8', 3);
INSERT INTO public.request_counts VALUES (29966941, '6cf62ae035c79af2', 4);
INSERT INTO public.request_counts VALUES (29966942, 'b2e4514607923d43', 4);
INSERT INTO public.request_counts VALUES (29966943, '0e788d782510fafa', 4);
INSERT INTO public.request_counts VALUES (29966944, '11dfdee3322cead0', 4);
INSERT INTO public.request_counts VALUES (29966945, '52d5f4bd0102cdd2', 38);


--
-- Data for Name: runs; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.runs VALUES ('234f38a7f8a2cb8b341f', 'serpent-game', 'player-0', 'OpMVc6gMTM0dbdcgRSih0mtC0d990jB19m4hD3S2sf4', 'edec06ca874f1c4d', 1797588000000, 'accepted', 1797588033000, 'jhilkrA1YQf-2PHpZTYZWZ1wwHQmIJ_W7zMERd5wv0k', NULL, 'Ada', 25, 500, 1125899893735924, 1, 20805, 1797588030000, 'NS1V-G5QS-994B', 'serpent-game.1.1.0PBQlDkDlDjDwB2BjDhD4B3B0BmDxBjD0BkDlDEzBbAfIBAwBHBApBBBAzCEBAhDGBAgFHBA.1767773c');
INSERT INTO public.runs VALUES ('cbfd7c11e3f81fccb6f6', 'daily', 'player-0', 'ZYn7byAGLeUneBV8OtCD4I3MDwS8k0R9zhS99w6KPik', '0183a202b9c0aed9', 1797588420000, 'accepted', 1797588453000, 'SCQFI1OJeKo5C66Q2lzzBMTk6xh0o1958fG2Vh1nTHg', NULL, 'Ada', 1060, 500, 1125899351097844, 1, 20805, 1797588450000, 'Y79Q-0D58-KABZ', 'vector-rocks.1.1.0PBQwBxB4BzBhDyBwByBiD5BjDwBhDlDkD5BECBOCMmBEcCBKUASJFISAoBBCJBIiBAJBDJCIKKBIGKBIEKBIFKBIEKBIDAEGGOCMcIMJBIEAoBBGJCIGJBIJJBIKJBIEBcJDIFJBIKMMNBMDEiBIEJBI.d43ff520');
INSERT INTO public.runs VALUES ('c38d581d0ad9da23c92d', 'serpent-game', 'player-1', 'gRfGCO786tjod-ka1xQ32HYuv0-9tFkaTYgnOgvRsRI', '03f557b3e753111d', 1797588030000, 'accepted', 1797588063000, 'kmi9W2ZIY5AMm7zaDt-vjyML1Z07Q3oOYcYGZjlSTRU', NULL, 'Grace', 100, 797, 1125899854414621, 2, 20805, 1797588060000, 'VKVG-P9SD-55C6', 'serpent-game.1.1.9YAQwBzBmD1B1B3BiDzBlD3B1BzBxBxBxBkDlDEzBbAfIBAoDFBAwBGBA-BHBAUBBApBCBAbIBApBFBAbIBA3BDBAGEBAbDBAUCBA_CDBAOEBAxBDBAJCBAxBDBAxBEBA.8b950232');
INSERT INTO public.runs VALUES ('7a13c246fbe424825c10', 'cup', 'player-0', 'ad4eSubQE3ehPT220WwI9i6yIbaaaM5doW2wdwoELpE', '8e74fb4aab2f4478', 1797588300000, 'accepted', 1797588333000, 'cQHQDDRh3BkhtD-ZBCz05X8dhUiKy8kQDXG3q75qkig', NULL, 'Ada', 85, 284, 1125899862278428, 1, 20805, 1797588330000, 'T8SM-H2G5-6DJ0', 'sweets-match.1.1.8IAQ4BlD3B0BmDiD0BhDhDiDyBmD0B0B3B4BIHlDEqD9BjCBA3CGBAgDrBBA.669a1263');
INSERT INTO public.runs VALUES ('ebc162d01bb6ed66d26e', 'sweets-match', 'player-0', 'pCkxc_kZYYQV1o8PXf8_sR7ZM68BJ7uN8ReQrl1oxt4', '0164f2f8b74f4126', 1797588060000, 'accepted', 1797588093000, 'XOZ0DESoI2LNIjrrU0zEgrRkWl5BFAMJLVgOi4d1uBk', NULL, 'Ada', 295, 500, 1125899752178164, 1, 20805, 1797588090000, 'JHHN-N94K-P9T6', 'sweets-match.1.1.0PBQwBxB2B0BmDyBmD4BiD3B0BmD0BxByB2BHHlDA32B9B3BBAkDBBAkDrBBA5EEBA.c61a4dcd');
INSERT INTO public.runs VALUES ('2ef612eb25fff3b4e19a', 'sweets-match', 'player-1', 'BNfcWZ_7QaLRfPxjweUmncKiBJsLa9qQpKTr9SapTBs', '0091c458c6cd625e', 1797588090000, 'accepted', 1797588123000, '3ThQjbI8NWia-NcKz-Iy_mlEfY2j2L-DvBGD3xDtU4U', NULL, 'Grace', 285, 800, 1125899757421344, 2, 20805, 1797588120000, 'VY1M-KZVY-SSS0', 'sweets-match.1.1.gZBQwBwB5BxBjD0B1B4BjD2BjDkD2ByB1BlDHHlDA32B9BGBAmCVBAuEjCBApDeBAoDdBAxC_BBAnDbBAvD8BBA.153b5fbc');
INSERT INTO public.runs VALUES ('f6848ac39c4fd105ce6f', 'vector-rocks', 'player-0', '_kMi4h1GLmBkBGAzK0rNNX3alZPar3EGvJXdyKhZbis', '5dfbd8d85ba6e586', 1797588120000, 'accepted', 1797588153000, 'k92frlfwK1n4GnsY609F6U8i-j9lC7E49CdkGGaAu8E', NULL, 'Ada', 810, 500, 1125899482169844, 1, 20805, 1797588150000, 'CV2B-JFA7-38X6', 'vector-rocks.1.1.0PBQ1BkDmDiDkD4BkD4B1BiDhD2BlD1B4B2BECBCZKEICKBIUKBIKMCEyBKDILKBIFAxBCUKDIJKBITKBIMAYBRJGIZA1BBCJFIBJBIIJBIHJBIEAMBOJCIgBAWGGOBM.b9ae815b');
INSERT INTO public.runs VALUES ('eb57d56aee3be7ac48da', 'cup', 'player-1', '5vfFrdcTPys51z8cy1H5qnHSDrMppbraDumOcOdF_5c', 'ae3b9c1c432505d6', 1797588330000, 'accepted', 1797588363000, 'XZrX2EzHIfmFAk-sfss-dWi4sUEJEVXGVr2DszF4vtk', NULL, 'Grace', 65, 297, 1125899872764201, 2, 20805, 1797588360000, 'E5RG-4XFP-XX6C', 'sweets-match.1.1.pJAQhDlDzBiD5BjDxBjD0BzByB1BwB1BkD2BIHlDEqD9BxBBAnDxCBA6CZBA.5f4e8e5f');
INSERT INTO public.runs VALUES ('1afc21c5ed1d26e6c191', 'vector-rocks', 'player-1', '4UQAduyHYJwrxs3pIkeSa7--0be2-ZUrboRm5hcLthY', '2868801023cb7e1b', 1797588150000, 'accepted', 1797588183000, 'M0ZmVyIU_X4_QdSS4CrrQ97CCBPM0zy0KLU7KQAnt5E', NULL, 'Grace', 1700, 800, 1125899015553824, 2, 20805, 1797588180000, 'Q59M-0T83-27GT', 'vector-rocks.1.1.gZBQyB4B2B4B4BwBxBwByBzBjDiD3BlDxBiDECBFCNCM2BEHBEJDIDJBIDJBIDJBIDJBIDJBIDJBICJBIDJBICAFCKKBIlBAgBCFKCIEKBIMKBILKBIMAzBFDNBMbNBMMCCKFIVKBIHAfCEKDIHKBILKBIOKBIFAcJDITKBIHAHBcJJIHJBICAEBIJEILKBIFKBICABCMKCIcKBIPADCCKHIQJBICANJBA_BaBSLaCYEaBYPaBY.2bb0bd02');
INSERT INTO public.runs VALUES ('7489096728e1e5c7bd13', 'bomb-descent', 'player-0', 'tvB_Ld0WtaxkNxohEwIHrGCyULRWe_-cSGTvJoYvQRI', 'cc8df593a1396827', 1797588180000, 'accepted', 1797588213000, 'MuzT8fhKeL77P1tIQTs8c3eptMVso7gMxV_MRJjdJpk', NULL, 'Ada', 26, 500, 1125899893211636, 1, 20805, 1797588210000, '4P00-NYZ5-VT87', 'bomb-descent.1.1.0PBQjDjD4BkDmD1B5BzBhDxBzB5B2B4ByB3BC-DEBAgBCzCBjCFBBLCGBCCoBAOBbGBCJBCAECEAPBLCCAOC.cbf75274');
INSERT INTO public.runs VALUES ('b774b07398d927124b67', 'bomb-descent', 'player-1', 'QNjA0uDNDR7XmFIY26-r39QuJOHak9WVvfbW3A3-o54', '69240cdd3876e805', 1797588210000, 'accepted', 1797588243000, '5i0VXFl3P4gKFOkjTMksvrK3YzCJBO8VQraUD8Yk7fk', NULL, 'Grace', 26, 800, 1125899893211936, 2, 20805, 1797588240000, 'HHBB-EKYT-5G4V', 'bomb-descent.1.1.gZBQ2B5ByB0BwBjDkDkDzB4B3B2BlD4BwB1BCrBCfGBCLBNAKBSEBAaBSEBAFBbAoICIGBCuBB.8e41c80f');
INSERT INTO public.runs VALUES ('c017471108d89fbf8b24', 'fixed', 'player-0', 'Q0I69K7CBIu6ueqV8Ax8aD2P2g7IGSPYC6nZDaP7xts', 'one for all', 1797588360000, 'accepted', 1797588393000, 'AQCmVpz2qhfjT2A8H5O8FdaU8zE3s7PPFH1V8dtZeY0', NULL, 'Ada', 30, 276, 1125899891114260, 1, 20805, 1797588390000, '30CS-70E2-E069', 'serpent-game.1.1.0IALvDuDlDgBmDvDyDgBhDsDsDfEzBbAfDBA3BCBAoDBBANEBAlCD.0976eca0');
INSERT INTO public.runs VALUES ('b44ec4880b41e7888730', 'space-probe', 'player-0', 'q3DpuCr39TqwTnCLX6W6EvCiNvSkQNrm1UdCfX3N1zk', '72b66cb8296fda8f', 1797588240000, 'accepted', 1797588273000, 'OnGmBlD8yXyr95x69n8Y5PK4yX7d5HFzMmLPhn0YVNI', NULL, 'Ada', 30, 500, 1125899891114484, 1, 20805, 1797588270000, 'SGQ2-AZ53-H4SV', 'space-probe.1.1.0PBQ3ByBiD2B2BjDiD4ByB5B2BmDkDhD4BmDABABCKAkFBBACBBADBBAEBBAGBBAKBBAEgCBAPBBAeCHAvDQWAxBBCABBBABBBABBBgCBABBBABBBACBBADBBAEBBAGBBADCLA.d6280822');
INSERT INTO public.runs VALUES ('7183f32b875dd2c50632', 'space-probe', 'player-1', 'MTZzXzzWynkXE8lojyBIqLyDDsp5J9SLUljJdBLFUmU', '5cf0df2710e970c7', 1797588270000, 'accepted', 1797588303000, 'rIH5IEFKASJ9eY3vZrJ43CCsd6OTwatKs8vq8eQ-DEU', NULL, 'Grace', 69, 800, 1125899870667552, 2, 20805, 1797588300000, 'WQQW-NPYZ-3T2X', 'space-probe.1.1.gZBQ1BjDmDwBkDmDyB3BxBwBlD5B3BwBjD3BABABCKAsDBBABBCABBBABBBAChCBABBBACBBADBBADBBAEBBAFBBAIBBAHCNAoDgBPhBChDBhBEBBABBBABBBABBBABBBABBBACBBABBBACBBACBBACBBCSABQWA5CBBABBBABBBABBBgCBBBABBBACBBADBBADBBAFBBAHBBAMBBABBHAJCBABCBABCBABiCBACCBADCBADCBAECBAHCBALCBAPCJA.25324562');
INSERT INTO public.runs VALUES ('c119fde81e5458443c22', 'daily', 'player-1', 'UvhJsbHH7julMBuDMiFSlFbdp2yJRFg3wsUiOJx-T7w', '0183a202b9c0aed9', 1797588450000, 'accepted', 1797588483000, 'Jveu7voIkMEr86fhOkIMWDvdtl-xY3ZXI-nd9XJcytI', NULL, 'Grace', 1480, 800, 1125899130897184, 2, 20805, 1797588480000, 'SGN4-N3HF-Z33T', 'vector-rocks.1.1.gZBQwBxB4BzBhDyBwByBiD5BjDwBhDlDkD5BECBOCMmBEcCBKUASJFISAoBBCJBIiBAJBDJCIKKBIGKBIEKBIFKBIEKBIDAEGGOCMcIMJBIEAoBBGJCIGJBIJJBIKJBIEBcJDIFJBIKMMNBMDEiBIEJBIFJBIBAfBUJCIBJBILJBIUJBIJCQKDIOKBIaALFCNDMCNBMLNBMINBMCIEJBIEA6BBKJ.749bd7e3');
INSERT INTO public.runs VALUES ('c3b4407b5b09489fce80', 'fixed', 'player-1', '9O5N6GG6TR0IdyknpEE9meBdXiAjnXLXlCnjdY8bv4c', 'one for all', 1797588390000, 'accepted', 1797588423000, 'AQCmVpz2qhfjT2A8H5O8FdaU8zE3s7PPFH1V8dtZeY0', NULL, 'Grace', 30, 276, 1125899891114260, 2, 20805, 1797588420000, 'HVWM-P9MH-VQ8A', 'serpent-game.1.1.0IALvDuDlDgBmDvDyDgBhDsDsDfEzBbAfDBA3BCBAoDBBANEBAlCD.0976eca0');
INSERT INTO public.runs VALUES ('41170db2db74ad88bbae', 'closed', 'player-0', 'XQe942k3Aw-2wd4Kq0vacwhcRT6x5CiPpNuO4WYynew', 'last week', 1797588480000, 'accepted', 1797588513000, 'z134hXikAnAuMOH5pBUioF8Y7OgSQGlYwGqXWS7q1mQ', NULL, 'Ada', 26, 500, 1125899893211636, 1, 20805, 1797588510000, 'HQRD-HY77-BA6Q', 'bomb-descent.1.1.0PBJsDhDzD0DgB3DlDlDrDCxBCGAoCEBAfCsFACBsCEBACBTAFBJAVBLAFB.08cc25d7');
INSERT INTO public.runs VALUES ('fc3f6c93013f9004e489', 'closed', 'player-1', 'PxI4ptZjPkzMgOZg2mD9uQPUztP4HZldBb776gJJ3-U', 'last week', 1797588510000, 'accepted', 1797588543000, 'iKNYcOTtT_9gefDO1N2c0E9dtfWmjLoOrr87cR0Q0uI', NULL, 'Grace', 26, 800, 1125899893211936, 2, 20805, 1797588540000, 'VNWR-64PM-4KGY', 'bomb-descent.1.1.gZBJsDhDzD0DgB3DlDlDrDCxBCGAoCEBAfCsFACBsCEBACBTAFBJAVBLAFBiBFBBDAJBhBFBB.3867fcd7');
INSERT INTO public.runs VALUES ('7a6f6508fa77e12e378b', 'serpent-game', 'player-2', 'ci7GYSjjlWvdJNLqlMC5PjA1AZnwuZWynBRajRsK-m4', '8f48d65a9cc573b7', 1797930000000, 'accepted', 1797930033000, 'DKEeXBTRypnlardtIHBUfiLgxB0LqbVyo5EpFCJiPtQ', NULL, 'Zoë', 35, 650, 1125899888493194, 3, 20809, 1797930030000, 'G49G-AM4D-7HMR', 'serpent-game.1.1.qUBQ4BmD0B4BkD2B1BhD5BjDjD1B3BzBiD3BlDEzBbAfIBA-BHBAsCBBA3BEBA6CGBAUFBAsCGBAuFHBANGBA.4e4674d0');
INSERT INTO public.runs VALUES ('75873409bcbbcc99eb5f', 'sweets-match', 'player-2', 'sIsFBnMHUG1HjzEHVqsZnG5YkMLAGycw71J7V99dDOs', 'a310024e87ab983a', 1797930030000, 'accepted', 1797930063000, 'w4Eyt_x_nMDkQEgR9wxPFBZoF7y7SpSZcEcHGZY9Vlo', NULL, 'Zoë', 430, 650, 1125899681399434, 3, 20809, 1797930060000, 'AKHQ-5VEW-BHAX', 'sweets-match.1.1.qUBQhDzBxBwBwByB0BlD4B3BhDiD5B4BzBhDHHlDA32B9BnBBAyDxBBAqC6BBA9C6BBA4EjCBAsD8BBA.502f8bfb');
INSERT INTO public.runs VALUES ('103f61d8a4b9e0b1249c', 'vector-rocks', 'player-0', 'HgBDTgoj2oY3hoi4Mk0jtz_wmmQzU4n0Ult3wVkPvXU', '58c63b4fe45f780d', 1798016460000, 'accepted', 1798016493000, 'lSJCfSqLYPVRNJrEocn3_gIwm1jbLgIIr3s9f35mToQ', NULL, 'Ada', 2250, 900, 1125898727195524, 4, 20810, 1798016490000, '8XCD-0GCT-1FKB', 'vector-rocks.1.1.kcBQ1B4BjD2BzBiD0BmDlD0B1BmD3B4BwBkDECBFHNCMeNBMRESKDAlCBKJBICJBIfAIJBINAQBCIBJBIPAoBGFOBMiBOBMRBGJEIBJBIGJBIEJBIEJBICJBIBARBCJDIJJBIKJBINJBICARCFKDIMJBIHJBIFJBIDAgBCQKEICKBIJKBIIKBIGA0BBMJCIIJBIMJBIHASCfKDIJJBILCEKDIGJBIGJBIFJBIFJBIFJBIBASBUJCIKMbNBMYEHKDIBA.52f2d68c');
INSERT INTO public.runs VALUES ('959b99b84cbac9dc8f49', 'vector-rocks', 'player-2', '4UvbjapKxaIKtxMTrKFsB4wm4Nly_tLio9Auk5JOflM', '85d80cc87ed962f5', 1797930060000, 'accepted', 1797930093000, 'sZJ8qBzI37129twUUy0tJ4_mA4sgf17Q8HAxe7qiSUE', NULL, 'Zoë', 1030, 650, 1125899366826634, 3, 20809, 1797930090000, 'NKKV-9K9F-3KN1', 'vector-rocks.1.1.qUBQ4B1BkD4BwBjDjD4B3BlDkD5B2ByBmD1BECBCPKDIwBAINBMGEiCCIKGIFKBIJKBIIKBICANKBIBKBIFKBIFAvBBGJDIIKBIFKBIEKBIEKBIDAfJBIIAxBCMKDIdA4BBMJCIJJBIOMUESBBJBIBJBILA3BCEKBI.b11c92ca');
INSERT INTO public.runs VALUES ('2923c2ccbdc0ad5dc626', 'bomb-descent', 'player-2', 'ONtAywoZtJlEl9rkrEUJLXF2PFQ3VoNe-1tGxg9PU80', 'ae63d7b309523a6f', 1797930090000, 'accepted', 1797930123000, 'cIHqSNkyKQP8z-YalstQzCg8Hz9n7XW-i1zvV-gwvyU', NULL, 'Zoë', 26, 650, 1125899893211786, 3, 20809, 1797930120000, '6E90-CJNA-2DT5', 'bomb-descent.1.1.qUBQhDlD2BzBkD3BiDzBwB5B1ByBzBhD2BmDCwEBHFBBnBA-BBnBFBBDCsBGBCQBDAXBEFBBmBARCfGBCpBBnBFBBRCJBBCKBRFBBTC.73347975');
INSERT INTO public.runs VALUES ('891e50ecde8771590dde', 'space-probe', 'player-2', '3RcSnfeySyqcJ8TmdOfpxcgcB_ofJsA07COCH4pU_Hc', 'be6108f13aa707ab', 1797930120000, 'accepted', 1797930153000, 'x5rcjmU7EfGXTD3ELIE2R8SwzByj9fUKzbQEHpFzX_Y', NULL, 'Zoë', 49, 650, 1125899881153162, 3, 20809, 1797930150000, 'H1K1-Y05K-2CE6', 'space-probe.1.1.qUBQiDlD2BxBwB4BmDxBzBhDhD3BwB3BhDiDABABCKA5BBBABBCABBBABBBABhCBgCChCBgCBhCBgCCABBBACBBAEBBAEBBAIBBAMBBAJCOAjFBBACBBADBBAEBBAEBBAHBBAKBBAQBNAkBCBABCCABCBgCBCBABCBABCBACCBACCBADCBADCBAGCBAHCBAJBNAnBCCABCBABCBACCBACCBACCBACCBAECBAFCBAHCBAPCBA.644cb4fa');
INSERT INTO public.runs VALUES ('e74dd83f9bddfd2940ed', 'bomb-descent', 'player-0', 'iELEYOyTkM8AgnDjYlgdh0UaMjfwxc1UuIq2w6KlYm4', '60ed91198f107be6', 1798016490000, 'accepted', 1798016523000, 'KfUBdIPCkcdDhb6D2JL185L8ZMWsbNXQYEeYsZv8S6s', NULL, 'Ada', 52, 900, 1125899879580548, 4, 20810, 1798016520000, 'FGZZ-9F1X-7FWP', 'bomb-descent.1.1.kcBQ2BwBlDkD5BxBxB5B4BmDxBwB3BiDlD2BCoEEBAGCwIACCCAKBBAFBEARCIBXAMBSAFCBAEBOAFGBCEAWB2BFBBfAyECBB.af5a5546');
INSERT INTO public.runs VALUES ('62222979c27d40df39ee', 'cup', 'player-2', 'o1ully-rCPUcuffY7I-jUqBA-ATreU2bhDNLXVzSVpQ', '0f9adfbf563666d5', 1797930150000, 'accepted', 1797930183000, 'iYF6486suBecbKCr1POAYLFBFTqEoUas3Y7sbSOoVOY', NULL, 'Zoë', 170, 350, 1125899817714014, 3, 20809, 1797930180000, '35ES-TC42-R4DD', 'sweets-match.1.1.-KAQwBmD5BhDkDmDiDmD1B2BzB2B2B2BkD1BIHlDEqD9BGBAyDaBAnEzBBA.ff47cddd');
INSERT INTO public.runs VALUES ('787272b9a9825cc51ef4', 'fixed', 'player-2', 'yoiIIkQ9qfupUBifNwL8_9y03Tr4VHOd7T9P4IQ9MeM', 'one for all', 1797930180000, 'accepted', 1797930213000, 'AQCmVpz2qhfjT2A8H5O8FdaU8zE3s7PPFH1V8dtZeY0', NULL, 'Zoë', 30, 276, 1125899891114260, 3, 20809, 1797930210000, 'GY9A-3SJ2-NAKC', 'serpent-game.1.1.0IALvDuDlDgBmDvDyDgBhDsDsDfEzBbAfDBA3BCBAoDBBANEBAlCD.0976eca0');
INSERT INTO public.runs VALUES ('4001e4d5dadee1e05e06', 'fixed', 'player-0', '0lg9ecaVr9bOu2zZGEn8gTqH1HS7yQqcKWT2QLedhqM', 'one for all', 1798016580000, 'accepted', 1798016613000, 'AQCmVpz2qhfjT2A8H5O8FdaU8zE3s7PPFH1V8dtZeY0', NULL, 'Ada', 30, 276, 1125899891114260, 4, 20810, 1798016610000, 'Y94X-EY9K-RWYZ', 'serpent-game.1.1.0IALvDuDlDgBmDvDyDgBhDsDsDfEzBbAfDBA3BCBAoDBBANEBAlCD.0976eca0');
INSERT INTO public.runs VALUES ('c90fbbf4cfe33fff3f5d', 'daily', 'player-2', 'KfAbS4qAhSiUNQFP38yYPVOWZg433zluMSkbHAAlfEg', '17f53fc8710ce206', 1797930210000, 'accepted', 1797930243000, 'EP4kwtF39YOpuMRjYi8VHHPSOqITdd1ikY3zXJ0Sgno', NULL, 'Zoë', 1330, 650, 1125899209540234, 3, 20809, 1797930240000, 'E02K-9Y8V-R1RF', 'vector-rocks.1.1.qUBQxB3BmD1BzBmDjD4B3BxBwBjDlDyBwB2BECBBMJDIpBBHJEIeJBMJE1BBDJEIGJBIZAkBKBIDKBIEAhCBJJDIQJBIMAQCQKCIZJBIHAeBWJEIbAGGBOCMCOBMEEXBCJCIgBAWJDIKKBIEKBICAWCHKCI.1f188755');
INSERT INTO public.runs VALUES ('08ce3dd26e27df71cb00', 'space-probe', 'player-0', 'zZJljwZIHl4E_QZ5ic6Aj5dIQsz7qHWOv3N2tXfVLHs', '96d163eddc262d89', 1798016520000, 'accepted', 1798016553000, '9WHwgIplZGvoI6zt3n5_brJjTCSo_TFAfWYD-bOoZmQ', NULL, 'Ada', 69, 900, 1125899870667652, 4, 20810, 1798016550000, '5VR0-46FC-ZYKS', 'space-probe.1.1.kcBQ5B2BkDxB2BzBlDkDkDjDyB2ByBkD4B5BABABgCHhCBgCCALBBAZBBAsBBBAyBBBAmDgCBAjBCEAqCCLA1HQWAyBBBACBBADBBAEBBAGBBAGBBAFCDAIhCBBBABBBABBBACBBABBBADBBADBBAFBBAJBBAKBHA_BCBiCBCEABCEABCCABCBABCBABCBABCBABCBACCBABCCA.6743d4f5');
INSERT INTO public.runs VALUES ('437f1d3ff9a7d4c1ee82', 'serpent-game', 'player-0', 'CItzU2KeX8MdqXcHJ5AIelrsw9rgbGuQbt-AWbIEgPw', 'bd484f973879c1e2', 1798016400000, 'accepted', 1798016433000, '8S0EvLFGJHo41QY13XtQdiMfJfiSQu-cMT4nOLkX59g', NULL, 'Ada', 50, 900, 1125899880629124, 4, 20810, 1798016430000, 'VNXM-C4QV-05J2', 'serpent-game.1.1.kcBQiDkD0B4B0BmD5B3BzB4B3B5BjDxBlDyBlDEzBbAfIBAGFBApBIBAkEHBA9DGBAzCFBAGGBAkEHBAGGBAGFBA3BGBA-BHBANGBAGFBA3BIBAGFBAiBIBA.16af019f');
INSERT INTO public.runs VALUES ('1597030c51bb349b2259', 'sweets-match', 'player-0', '81AnczYuRK2SrtRWor24nTLeCTgYRaTvF06Qeq9Ac_c', '5d73571e0931ba65', 1798016430000, 'accepted', 1798016463000, 'ATS1CNNlaW6QMxBLCqK90_LQEJbE45CnhV9yT0RRAT8', NULL, 'Ada', 650, 900, 1125899566056324, 4, 20810, 1798016460000, 'NFD9-KSZC-DRPP', 'sweets-match.1.1.kcBQ1BkD3BzB1B3BxBlDwB5BzBxBiDhD2B1BHHlDA32B9BrBBApCqBBAnDnBBAwDqBBAkH4BBA6ChCBAmD4BBAtC5BBA.a6fb11f4');
INSERT INTO public.runs VALUES ('0cf6d7ffb608c3953ab8', 'cup', 'player-0', 'D8vr6fH2lb3fWOkecj2rsC3p-6NOUGq2lmmNGNvV39Y', '1e3bdc84e0b32416', 1798016550000, 'accepted', 1798016583000, 'i-xXxY4SGhmGGG6stON6XfMvtdycIEzxZF_gitDgU_Y', NULL, 'Ada', 90, 297, 1125899859657001, 4, 20810, 1798016580000, '8FW7-QT22-GWYE', 'sweets-match.1.1.pJAQxBlDzBiDkDjD4B0BlDwBiDzByB0BxB2BIHlDEqD9BtCBAyCFBA3D8BBA.1d629080');
INSERT INTO public.runs VALUES ('a83a0bdf055f332b9a28', 'daily', 'player-0', 'xPTEq-tAmfJ_WREHsaGWYbCeuOpTMcDp1zfx6PH7aLA', '676842476d05a109', 1798016610000, 'accepted', 1798016643000, '7pLWapu8zf8oMTw99w3svhkkBBfZyQWNnqoPdH_HG0s', NULL, 'Ada', 1800, 900, 1125898963125124, 4, 20810, 1798016640000, 'MDPY-PEQV-8H6W', 'vector-rocks.1.1.kcBQ2B3B2B4B0ByB0B3B2BkDwB1BhDxBwB5BECBOEMMNBMRNBMDEjBKCIWAMITAYKBIHAtBCDKCIIKBIZKBAgBBBJEIGJBIJJBIIJBIHAbGHOCMQOBMOEBBIJCIgBJBILAFJBILKBIFKBICAmBBJJBITJBIYMbOBMHIKA9BCBKEIIKBIQKBINKBICAZJBIPKBIIAyBCEKDICKBIGKBIFKBIFKBIFKBICAkBC.6b3daeac');
INSERT INTO public.runs VALUES ('7b36db67a282f29bf6c7', 'space-probe', 'player-3', 'Qnn0MPLae26u-RADmHiTeTPZBd6iVR2Ccd24F1dyGF4', 'bce0f4e61a1d542b', 1798016640000, 'accepted', 1798016673000, 'plsyElzrx4mBbLbRABuLM2RT7GXDq9OHYiwPAQeSPSE', NULL, '李', 17, 200, 1125899897929928, 5, 20810, 1798016670000, '8JJ6-2HZJ-9KW1', 'space-probe.1.1.oGBQiDjDlDwBmD0BlD2BxBhDxBkD1B0ByBiDABABBKApDCBABCBABCBABCBABiCBABCBACCBADCBADCBAECBAHCBAKCBAJCIA.72363f0b');
INSERT INTO public.runs VALUES ('e9c1d6d516634e9bdc9e', 'space-probe', 'player-3', 'dkdX7U5wDUI3g1bmMWpsWoo6N-eQcJNLNY2zsjGIbzE', '9ce2b89efc172400', 1798016670000, 'hidden', 1798016703000, 'DBqVqkMaR2C2XjRazVWvvu2ubKtYJ67AMYqDb_1phfE', NULL, '李', 77, 1200, 1125899866473648, 6, 20810, 1798016700000, 'YMY2-FK17-P9GR', 'space-probe.1.1.wlBBQ5BjDlDyBiD4B5BlDmDjDxB3ByB0BwBwBABABCGALBBgCChCBgCChCBgCDhCBgCEhCBgCFhCBgCJhCBgCPhCBgCPATBBAUCNAuIBBABBBABBBACBBACBBACBBACBBAEBBAGBBAIBBAXBBAPCLAmGBBABBBACBBACBBADBBAEBBAFBBAHCHAVBBACBBACBBADBBAEhCBAFBBAIBBAgBCHA2DBBABBBABBBACBBADBBADBBAEBBADCHAnCBBABBCACBBABBBACBBAChCBADBBAEBBAFBBAIBBAOBBAPBIAjBCBACCBACCBADiCBADCBAECBAICBAQCBA.352af697');
INSERT INTO public.runs VALUES ('ed3d38da401828f3ce37', 'space-probe', 'player-4', '1lWOXnaodoJVuBGW63LVRvuD6rdGI80KqnOADdTs9zQ', 'fc2d5cf35b027f01', 1798016700000, 'open', 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);


--
-- Data for Name: secrets; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.secrets VALUES ('main', '3eca2b4e3e0c7644b75602407f834b934ac97a0a9e66b8aa1faa44c2733a4859');


--
-- Data for Name: tallies; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 19, 2147483623, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 9, 2199023229952, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 0, 1125899893735924, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 19, 2147483623, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 9, 2199023229952, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 0, 1125899893735924, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 29, 2097151, 0);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 19, 2147483548, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 9, 2199023153153, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 0, 1125899854414621, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 19, 2147483548, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 9, 2199023153153, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20805', 0, 1125899854414621, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 19, 2147483548, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 9, 2199023153153, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20801', 0, 1125899854414621, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 19, 2147483353, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 9, 2199022953472, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 0, 1125899752178164, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 19, 2147483353, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 9, 2199022953472, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 0, 1125899752178164, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 29, 2097150, 2);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 19, 2147483363, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 9, 2199022963713, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 0, 1125899757421344, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 19, 2147483363, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 9, 2199022963713, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20805', 0, 1125899757421344, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 19, 2147483363, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 9, 2199022963713, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20801', 0, 1125899757421344, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 19, 2147482838, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 9, 2199022426112, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 0, 1125899482169844, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 19, 2147482838, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 9, 2199022426112, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 0, 1125899482169844, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 19, 2147481948, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 9, 2199021514753, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 0, 1125899015553824, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 29, 2097150, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 19, 2147481948, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 9, 2199021514753, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20805', 0, 1125899015553824, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 29, 2097150, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 19, 2147481948, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 9, 2199021514753, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20801', 0, 1125899015553824, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20805', 9, 2199023228928, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20805', 0, 1125899893211636, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20801', 9, 2199023228928, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20801', 0, 1125899893211636, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 29, 2097151, 4);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 0, 1125899893211936, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20805', 19, 2147483622, 2);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20805', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20805', 0, 1125899893211936, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20801', 19, 2147483622, 2);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20801', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20801', 0, 1125899893211936, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 19, 2147483618, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 9, 2199023224832, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 0, 1125899891114484, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 19, 2147483618, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 9, 2199023224832, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 0, 1125899891114484, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 19, 2147482838, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 0, 1125899870667552, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 19, 2147483579, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 9, 2199023184897, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20805', 0, 1125899870667552, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 19, 2147483579, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 9, 2199023184897, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20801', 0, 1125899870667552, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 19, 2147483623, 0);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 19, 2147483353, 0);
INSERT INTO public.tallies VALUES ('cup', 'all', 19, 2147483563, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 19, 2147483618, 0);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 9, 2199023228929, 2);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 9, 2199023229952, 0);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 9, 2199022953472, 0);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 0, 1125899752178164, 0);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 29, 2097151, 3);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 9, 2199022426112, 0);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 0, 1125899482169844, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 9, 2199023224832, 0);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 19, 2147483622, 2);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 9, 2199023228928, 0);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 0, 1125899893211636, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 0, 1125899891114484, 0);
INSERT INTO public.tallies VALUES ('cup', 'all', 9, 2199023168512, 0);
INSERT INTO public.tallies VALUES ('cup', 'all', 29, 2097151, 3);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 19, 2147483563, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 9, 2199023168512, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 0, 1125899862278428, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 19, 2147483563, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 9, 2199023168512, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 0, 1125899862278428, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 19, 2147483583, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 9, 2199023188992, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 0, 1125899872764201, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 19, 2147483583, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 9, 2199023188992, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20805', 0, 1125899872764201, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 19, 2147483583, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 9, 2199023188992, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20801', 0, 1125899872764201, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 9, 2199022170112, 0);
INSERT INTO public.tallies VALUES ('daily', 'all', 0, 1125899351097844, 0);
INSERT INTO public.tallies VALUES ('daily', 'all', 29, 2097150, 3);
INSERT INTO public.tallies VALUES ('fixed', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('fixed', 'day20805', 19, 2147483618, 2);
INSERT INTO public.tallies VALUES ('fixed', 'day20805', 9, 2199023224832, 2);
INSERT INTO public.tallies VALUES ('fixed', 'day20805', 0, 1125899891114260, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20801', 19, 2147483618, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20801', 9, 2199023224832, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20801', 0, 1125899891114260, 2);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 19, 2147482588, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 9, 2199022170112, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 0, 1125899351097844, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 19, 2147482588, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 9, 2199022170112, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 0, 1125899351097844, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 19, 2147482168, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 9, 2199021740033, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 0, 1125899130897184, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 29, 2097150, 2);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 19, 2147482168, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 9, 2199021740033, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20805', 0, 1125899130897184, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 29, 2097150, 2);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 19, 2147482168, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 9, 2199021740033, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20801', 0, 1125899130897184, 1);
INSERT INTO public.tallies VALUES ('closed', 'all', 9, 2199023228928, 1);
INSERT INTO public.tallies VALUES ('closed', 'all', 0, 1125899893211636, 1);
INSERT INTO public.tallies VALUES ('closed', 'day20805', 9, 2199023228928, 1);
INSERT INTO public.tallies VALUES ('closed', 'day20805', 0, 1125899893211636, 1);
INSERT INTO public.tallies VALUES ('closed', 'week20801', 9, 2199023228928, 1);
INSERT INTO public.tallies VALUES ('closed', 'week20801', 0, 1125899893211636, 1);
INSERT INTO public.tallies VALUES ('closed', 'all', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('closed', 'all', 19, 2147483622, 2);
INSERT INTO public.tallies VALUES ('closed', 'all', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('closed', 'all', 0, 1125899893211936, 1);
INSERT INTO public.tallies VALUES ('closed', 'day20805', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('closed', 'day20805', 19, 2147483622, 2);
INSERT INTO public.tallies VALUES ('closed', 'day20805', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('closed', 'day20805', 0, 1125899893211936, 1);
INSERT INTO public.tallies VALUES ('closed', 'week20801', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('closed', 'week20801', 19, 2147483622, 2);
INSERT INTO public.tallies VALUES ('closed', 'week20801', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('closed', 'week20801', 0, 1125899893211936, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 19, 2147483613, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 9, 2199023219713, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 0, 1125899888493194, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20809', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20809', 19, 2147483613, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20809', 9, 2199023219713, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20809', 0, 1125899888493194, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 19, 2147483613, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 9, 2199023219713, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 0, 1125899888493194, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 19, 2147483218, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 9, 2199022815233, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 0, 1125899681399434, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20809', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20809', 19, 2147483218, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20809', 9, 2199022815233, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20809', 0, 1125899681399434, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 19, 2147483218, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 9, 2199022815233, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 0, 1125899681399434, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 19, 2147482618, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 9, 2199022200833, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 0, 1125899366826634, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20809', 29, 2097150, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20809', 19, 2147482618, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20809', 9, 2199022200833, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20809', 0, 1125899366826634, 1);
INSERT INTO public.tallies VALUES ('fixed', 'all', 29, 2097151, 3);
INSERT INTO public.tallies VALUES ('fixed', 'all', 19, 2147483618, 3);
INSERT INTO public.tallies VALUES ('fixed', 'all', 9, 2199023224832, 3);
INSERT INTO public.tallies VALUES ('fixed', 'all', 0, 1125899891114260, 3);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('cup', 'all', 0, 1125899862278428, 0);
INSERT INTO public.tallies VALUES ('daily', 'all', 19, 2147482588, 0);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 29, 2097150, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 19, 2147482618, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 9, 2199022200833, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 0, 1125899366826634, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 0, 1125899893211786, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20809', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20809', 19, 2147483622, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20809', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20809', 0, 1125899893211786, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 19, 2147483622, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 9, 2199023228929, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 0, 1125899893211786, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 19, 2147483599, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 9, 2199023205377, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 0, 1125899881153162, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20809', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20809', 19, 2147483599, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20809', 9, 2199023205377, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20809', 0, 1125899881153162, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 19, 2147483599, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 9, 2199023205377, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 0, 1125899881153162, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 19, 2147483478, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 9, 2199023081472, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 0, 1125899817714014, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20809', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20809', 19, 2147483478, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20809', 9, 2199023081472, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20809', 0, 1125899817714014, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 19, 2147483478, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 9, 2199023081472, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 0, 1125899817714014, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20809', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20809', 19, 2147483618, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20809', 9, 2199023224832, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20809', 0, 1125899891114260, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 19, 2147482318, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 9, 2199021893633, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 0, 1125899209540234, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20809', 29, 2097150, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20809', 19, 2147482318, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20809', 9, 2199021893633, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20809', 0, 1125899209540234, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 19, 2147482318, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 9, 2199021893633, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 0, 1125899209540234, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 0, 1125899893735924, 0);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 29, 2097151, 3);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 19, 2147483598, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 9, 2199023204353, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'all', 0, 1125899880629124, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20810', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20810', 19, 2147483598, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20810', 9, 2199023204353, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'day20810', 0, 1125899880629124, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 19, 2147483598, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 9, 2199023204353, 1);
INSERT INTO public.tallies VALUES ('serpent-game', 'week20808', 0, 1125899880629124, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 19, 2147482998, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 9, 2199022589953, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'all', 0, 1125899566056324, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20810', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20810', 19, 2147482998, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20810', 9, 2199022589953, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'day20810', 0, 1125899566056324, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 19, 2147482998, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 9, 2199022589953, 1);
INSERT INTO public.tallies VALUES ('sweets-match', 'week20808', 0, 1125899566056324, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 29, 2097149, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 19, 2147481398, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 9, 2199020951553, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'all', 0, 1125898727195524, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20810', 29, 2097149, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20810', 19, 2147481398, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20810', 9, 2199020951553, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'day20810', 0, 1125898727195524, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 29, 2097149, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 19, 2147481398, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 9, 2199020951553, 1);
INSERT INTO public.tallies VALUES ('vector-rocks', 'week20808', 0, 1125898727195524, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 29, 2097151, 3);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 19, 2147483596, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 9, 2199023202305, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'all', 0, 1125899879580548, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20810', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20810', 19, 2147483596, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20810', 9, 2199023202305, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'day20810', 0, 1125899879580548, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 19, 2147483596, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 9, 2199023202305, 1);
INSERT INTO public.tallies VALUES ('bomb-descent', 'week20808', 0, 1125899879580548, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 19, 2147483579, 2);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 9, 2199023184897, 2);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 0, 1125899870667652, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 19, 2147483579, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 9, 2199023184897, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 0, 1125899870667652, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 19, 2147483579, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 9, 2199023184897, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 0, 1125899870667652, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 19, 2147483558, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 9, 2199023163392, 1);
INSERT INTO public.tallies VALUES ('cup', 'all', 0, 1125899859657001, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20810', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20808', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 29, 2097150, 2);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 29, 2097151, 2);
INSERT INTO public.tallies VALUES ('cup', 'day20810', 19, 2147483558, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20810', 9, 2199023163392, 1);
INSERT INTO public.tallies VALUES ('cup', 'day20810', 0, 1125899859657001, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 19, 2147483558, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 9, 2199023163392, 1);
INSERT INTO public.tallies VALUES ('cup', 'week20808', 0, 1125899859657001, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20810', 29, 2097151, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20810', 19, 2147483618, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20810', 9, 2199023224832, 1);
INSERT INTO public.tallies VALUES ('fixed', 'day20810', 0, 1125899891114260, 1);
INSERT INTO public.tallies VALUES ('fixed', 'week20808', 19, 2147483618, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20808', 9, 2199023224832, 2);
INSERT INTO public.tallies VALUES ('fixed', 'week20808', 0, 1125899891114260, 2);
INSERT INTO public.tallies VALUES ('daily', 'all', 19, 2147481848, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 9, 2199021412353, 1);
INSERT INTO public.tallies VALUES ('daily', 'all', 0, 1125898963125124, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20810', 29, 2097150, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20810', 19, 2147481848, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20810', 9, 2199021412353, 1);
INSERT INTO public.tallies VALUES ('daily', 'day20810', 0, 1125898963125124, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 19, 2147481848, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 9, 2199021412353, 1);
INSERT INTO public.tallies VALUES ('daily', 'week20808', 0, 1125898963125124, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 19, 2147483571, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 9, 2199023176706, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 0, 1125899866473648, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 19, 2147483571, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 9, 2199023176706, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 0, 1125899866473648, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 19, 2147483571, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 9, 2199023176706, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 0, 1125899866473648, 0);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 19, 2147483631, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 9, 2199023238144, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'all', 0, 1125899897929928, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 19, 2147483631, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 9, 2199023238144, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'day20810', 0, 1125899897929928, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 29, 2097151, 3);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 19, 2147483631, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 9, 2199023238144, 1);
INSERT INTO public.tallies VALUES ('space-probe', 'week20808', 0, 1125899897929928, 1);


--
-- Name: bests bests_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.bests
    ADD CONSTRAINT bests_key PRIMARY KEY (player, board, span);


--
-- Name: boards boards_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.boards
    ADD CONSTRAINT boards_pkey PRIMARY KEY (name);


--
-- Name: kysely_migration_lock kysely_migration_lock_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kysely_migration_lock
    ADD CONSTRAINT kysely_migration_lock_pkey PRIMARY KEY (id);


--
-- Name: kysely_migration kysely_migration_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.kysely_migration
    ADD CONSTRAINT kysely_migration_pkey PRIMARY KEY (name);


--
-- Name: request_counts request_counts_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.request_counts
    ADD CONSTRAINT request_counts_key PRIMARY KEY (minute, client);


--
-- Name: runs runs_claim_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_claim_key UNIQUE (claim);


--
-- Name: runs runs_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.runs
    ADD CONSTRAINT runs_pkey PRIMARY KEY (id);


--
-- Name: secrets secrets_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.secrets
    ADD CONSTRAINT secrets_pkey PRIMARY KEY (name);


--
-- Name: tallies tallies_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tallies
    ADD CONSTRAINT tallies_key PRIMARY KEY (board, span, bits, bucket);


--
-- Name: bests_in_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX bests_in_order ON public.bests USING btree (board, span, place, arrival);


--
-- Name: runs_by_arrival; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_arrival ON public.runs USING btree (board, arrival);


--
-- Name: runs_by_player; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_by_player ON public.runs USING btree (player, board);


--
-- Name: runs_to_sweep; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX runs_to_sweep ON public.runs USING btree (opened_at) WHERE (finished_at IS NULL);


--
-- PostgreSQL database dump complete
--


