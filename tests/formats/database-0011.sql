BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0011');
CREATE TABLE daily_attempts (
	table_id VARCHAR NOT NULL, 
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	day INTEGER NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	margin INTEGER, 
	shared BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "daily_attempts" VALUES('e9eef27af44b',1456074443980800068,'pusoy',1,1456074443980800073,'Ben',6,0);
INSERT INTO "daily_attempts" VALUES('93b5b47122ad',1456074443980800068,'pusoy',1,-3616198119821792265,'',6,0);
CREATE TABLE daily_deals (
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	day INTEGER NOT NULL, 
	seed VARCHAR NOT NULL, 
	par INTEGER NOT NULL, 
	closes_at DOUBLE NOT NULL, begins_at DOUBLE DEFAULT '0' NOT NULL, secret_until DOUBLE DEFAULT '0' NOT NULL, 
	PRIMARY KEY (scope_id, game, day)
);
INSERT INTO "daily_deals" VALUES(1456074443980800068,'pusoy',1,'65a10bc3b07ae107ff288f7f2a86fbcd2eea06f2537c62b51a6792682fbe4103',9,1767304800.0,1767218400.0,1767308400.0);
CREATE TABLE daily_outages (
	shard INTEGER NOT NULL, 
	shards INTEGER NOT NULL, 
	since DOUBLE NOT NULL, 
	until DOUBLE NOT NULL, 
	PRIMARY KEY (shard, shards, since)
);
INSERT INTO "daily_outages" VALUES(0,1,1767225600.0,1767290400.0);
INSERT INTO "daily_outages" VALUES(0,1,1.76729046200000905995e+09,1.76733732200000905987e+09);
CREATE TABLE entrants (
	night_id VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	attendance VARCHAR NOT NULL, 
	joined_at DOUBLE NOT NULL, 
	place INTEGER, 
	feats JSON NOT NULL, removed BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (night_id, user_id), 
	FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "entrants" VALUES('night-57996cc9deb3',1456074443980800072,'Ann','in',1.76729040000000405313e+09,1,'{"cards left": [2, ""]}',0);
INSERT INTO "entrants" VALUES('night-57996cc9deb3',1456074443980800073,'Ben','in',1.76729040000000500679e+09,2,'{}',0);
INSERT INTO "entrants" VALUES('night-2f14d4de8981',1456074443980800072,'Ann','signed up',1767337322.00001,NULL,'{}',0);
CREATE TABLE erasures (
	mark VARCHAR NOT NULL, 
	PRIMARY KEY (mark)
);
INSERT INTO "erasures" VALUES('03f6bd13817b6f519f2a4e021b7feee24602604022d9dcda5c48e66cc0d48da6-ddf19718884dc437');
CREATE TABLE "hand_tokens" (
	table_id VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	token VARCHAR NOT NULL, 
	issued_at DOUBLE NOT NULL, 
	message_id BIGINT, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE "head_to_heads" (
	user_id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	other_id BIGINT NOT NULL, 
	other_name VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	PRIMARY KEY (user_id, scope_id, game, other_id)
)
 WITHOUT ROWID

;
INSERT INTO "head_to_heads" VALUES(1456074443980800072,1456074443980800068,'',1456074443980800073,'Ben',1,1,0);
INSERT INTO "head_to_heads" VALUES(1456074443980800072,1456074443980800068,'pusoy',1456074443980800073,'Ben',1,1,0);
INSERT INTO "head_to_heads" VALUES(1456074443980800073,1456074443980800068,'',1456074443980800072,'Ann',1,0,1);
INSERT INTO "head_to_heads" VALUES(1456074443980800073,1456074443980800068,'pusoy',1456074443980800072,'Ann',1,0,1);
CREATE TABLE heartbeats (
	shard VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (shard)
);
INSERT INTO "heartbeats" VALUES('0/1',1.76733732200000905987e+09);
CREATE TABLE hidden_players (
	user_id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, scope_id)
);
CREATE TABLE homes (
	scope_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	posted_in BIGINT DEFAULT '0' NOT NULL, 
	posted_at DOUBLE DEFAULT '0' NOT NULL, 
	day_ended_at DOUBLE DEFAULT '0' NOT NULL, 
	crowns BOOLEAN DEFAULT 0 NOT NULL, 
	id VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (scope_id)
);
INSERT INTO "homes" VALUES(1456074443980800068,1456074443980800076,'on',1456074443980800076,1767337322.05001,1767304800.0,1,'home-1456074443980800068-1767304800');
CREATE TABLE moves (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	notation VARCHAR NOT NULL, 
	source VARCHAR NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "moves" VALUES('0fd5254830e3',1,1,'3H','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('0fd5254830e3',2,0,'5C','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('0fd5254830e3',3,1,'6D','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('0fd5254830e3',4,0,'7D','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',1,1,'2H','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',2,0,'3S','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',3,1,'4S','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',4,0,'6D','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',5,1,'7D','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',6,0,'8S','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',7,1,'9H','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',8,0,'JS','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',9,1,'JD','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',10,0,'AS','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',11,1,'AH','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',12,0,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',13,1,'5C','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',14,0,'AD','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',15,1,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',16,0,'6H','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',17,1,'JH','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',18,0,'KD','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',19,1,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',20,0,'7S','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',21,1,'KC','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',22,0,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',23,1,'JC','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',24,0,'QD','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',25,1,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',26,0,'8C','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',27,1,'10S','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',28,0,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',29,1,'9C','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',30,0,'QC','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',31,1,'pass','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('21ca1d658a2a',32,0,'5S','person',1.76729040100000905988e+09);
INSERT INTO "moves" VALUES('399083b150a0',1,0,'8C','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('399083b150a0',2,1,'9S','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('399083b150a0',3,0,'KD','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('399083b150a0',4,1,'AD','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('48929491b7e5',1,0,'4C as 3','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('72bf68fa5700',1,0,'3d','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('72bf68fa5700',2,1,'2a','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('72bf68fa5700',3,0,'4d','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('72bf68fa5700',4,1,'2d','person',1.76733732200001311305e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',1,1,'2S','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',2,0,'3C','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',3,1,'3D','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',4,0,'5D','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',5,1,'6C','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',6,0,'7D','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',7,1,'8D','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',8,0,'QS','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',9,1,'KD','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',10,0,'KH','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',11,1,'pass','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',12,0,'7H','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',13,1,'10S','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',14,0,'KS','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',15,1,'pass','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',16,0,'8C','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',17,1,'JH','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',18,0,'QD','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',19,1,'pass','computer',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('93b5b47122ad',20,0,'AS','person',1.76729040000000309947e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',1,1,'2S','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',2,0,'3C','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',3,1,'3D','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',4,0,'5D','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',5,1,'6C','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',6,0,'7D','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',7,1,'8D','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',8,0,'QS','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',9,1,'KD','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',10,0,'KH','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',11,1,'pass','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',12,0,'7H','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',13,1,'10S','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',14,0,'KS','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',15,1,'pass','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',16,0,'8C','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',17,1,'JH','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',18,0,'QD','person',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',19,1,'pass','computer',1.76729040000000190736e+09);
INSERT INTO "moves" VALUES('e9eef27af44b',20,0,'AS','person',1.76729040000000190736e+09);
CREATE TABLE newcomers (
	table_id VARCHAR NOT NULL, 
	user_id BIGINT NOT NULL, 
	name VARCHAR NOT NULL, 
	asked_at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE night_seats (
	night_id VARCHAR NOT NULL, 
	game INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	table_id VARCHAR NOT NULL, 
	user_id BIGINT, 
	PRIMARY KEY (night_id, game, seat), 
	FOREIGN KEY(night_id) REFERENCES nights (id) ON DELETE CASCADE
);
INSERT INTO "night_seats" VALUES('night-57996cc9deb3',1,0,'21ca1d658a2a',1456074443980800072);
INSERT INTO "night_seats" VALUES('night-57996cc9deb3',1,1,'21ca1d658a2a',1456074443980800073);
CREATE TABLE nights (
	id VARCHAR NOT NULL, 
	scope_id BIGINT NOT NULL, 
	channel_id BIGINT NOT NULL, 
	organiser_id BIGINT, 
	rules JSON NOT NULL, 
	minutes INTEGER NOT NULL, 
	phase VARCHAR NOT NULL, 
	created_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	starts_at DOUBLE, 
	started_at DOUBLE, 
	ends_at DOUBLE, 
	threads JSON NOT NULL, 
	version INTEGER NOT NULL, 
	stale BOOLEAN NOT NULL, thread_refused BOOLEAN DEFAULT 0 NOT NULL, weekly BOOLEAN DEFAULT 0 NOT NULL, saved_as VARCHAR DEFAULT '' NOT NULL, times_moved INTEGER DEFAULT '0' NOT NULL, called_off VARCHAR, event_id BIGINT, event_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "nights" VALUES('night-57996cc9deb3',1456074443980800068,1456074443980800071,1456074443980800072,'{"pusoy": {"preset": "draw", "full_ladder": false, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "SCDH", "deal_all": false, "winner_leads": false}}',10,'over',1.76729040000000405313e+09,1767290401.00001,NULL,1.76729040000000596046e+09,1767290401.00001,'[1456346234880000022]',6,0,0,0,'',0,NULL,NULL,NULL);
INSERT INTO "nights" VALUES('night-2f14d4de8981',1456074443980800068,1456074443980800071,1456074443980800072,'{"pusoy": {"preset": "draw", "full_ladder": false, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "SCDH", "deal_all": false, "winner_leads": false}}',10,'planned',1767337322.00001,1.76733732200001192099e+09,1.76789520000000691416e+09,NULL,NULL,'[]',4,1,0,1,'',0,NULL,1456543040012288004,1.76789520000000691416e+09);
CREATE TABLE past_ratings (
	user_id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	season INTEGER NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rating INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	PRIMARY KEY (user_id, scope_id, season, game)
);
CREATE TABLE player_settings (
	user_id BIGINT NOT NULL, 
	choices JSON NOT NULL, 
	PRIMARY KEY (user_id)
);
INSERT INTO "player_settings" VALUES(1456074443980800075,'{"language": "fil", "avatar": false, "reactions": false}');
CREATE TABLE public_messages (
	subject_id VARCHAR NOT NULL, 
	kind VARCHAR NOT NULL, 
	channel_id BIGINT NOT NULL, 
	message_id BIGINT NOT NULL, 
	posted_at DOUBLE NOT NULL, 
	step INTEGER NOT NULL, 
	PRIMARY KEY (subject_id, kind)
);
INSERT INTO "public_messages" VALUES('night-57996cc9deb3','main',1456074443980800071,1456346234880000017,1.76729040000000405313e+09,0);
INSERT INTO "public_messages" VALUES('21ca1d658a2a','main',1456346234880000022,1456346234880000024,1.76729040000000691412e+09,0);
INSERT INTO "public_messages" VALUES('home-1456074443980800068-1767304800','main',1456074443980800076,1456543040012288000,1767337322.00001,0);
INSERT INTO "public_messages" VALUES('night-2f14d4de8981','main',1456074443980800071,1456543040012288003,1767337322.00001,0);
INSERT INTO "public_messages" VALUES('72bf68fa5700','main',1456074443980800077,1456543040012288010,1.76733732200001311305e+09,0);
INSERT INTO "public_messages" VALUES('399083b150a0','main',1456074443980800078,1456543040012288037,1.76733732200001311305e+09,0);
INSERT INTO "public_messages" VALUES('0fd5254830e3','main',1456074443980800079,1456543040012288069,1.76733732200001311305e+09,0);
INSERT INTO "public_messages" VALUES('48929491b7e5','main',1456074443980800080,1456543040012288100,1.76733732200001311305e+09,0);
CREATE TABLE ratings (
	user_id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	mu DOUBLE NOT NULL, 
	sigma DOUBLE NOT NULL, 
	rating INTEGER NOT NULL, 
	games INTEGER NOT NULL, 
	curve JSON NOT NULL, 
	PRIMARY KEY (user_id, scope_id, game)
);
INSERT INTO "ratings" VALUES(1456074443980800072,1456074443980800068,'pusoy','Ann',2.76353894931404973087e+01,8.06590141354368,1138,1,'[1000, 1138]');
INSERT INTO "ratings" VALUES(1456074443980800073,1456074443980800068,'pusoy','Ben',2.23646105068595026912e+01,8.06590141354368,927,1,'[1000, 927]');
CREATE TABLE results (
	user_id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	ended_at DOUBLE NOT NULL, 
	table_id VARCHAR NOT NULL, 
	rating INTEGER, 
	change INTEGER, 
	PRIMARY KEY (user_id, scope_id, ended_at, table_id)
)
 WITHOUT ROWID

;
INSERT INTO "results" VALUES(1456074443980800072,1456074443980800068,1.76729040100000905988e+09,'21ca1d658a2a',1138,138);
INSERT INTO "results" VALUES(1456074443980800073,1456074443980800068,1.76729040000000190736e+09,'e9eef27af44b',NULL,NULL);
INSERT INTO "results" VALUES(1456074443980800073,1456074443980800068,1.76729040100000905988e+09,'21ca1d658a2a',927,-73);
CREATE TABLE seat_changes (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	presence VARCHAR NOT NULL, 
	after_moves INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
CREATE TABLE seats (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	name VARCHAR NOT NULL, 
	presence VARCHAR NOT NULL, 
	user_id BIGINT, 
	character VARCHAR, 
	wins INTEGER NOT NULL, 
	place INTEGER, 
	score INTEGER, auto_forced BOOLEAN DEFAULT 0 NOT NULL, last_game BOOLEAN DEFAULT 0 NOT NULL, rules_changed BOOLEAN DEFAULT 0 NOT NULL, points INTEGER DEFAULT '0' NOT NULL, seen_at DOUBLE DEFAULT '0' NOT NULL, attention VARCHAR DEFAULT 'watching' NOT NULL, headlines INTEGER DEFAULT '0' NOT NULL, wish VARCHAR, excused BOOLEAN DEFAULT 0 NOT NULL, first_game BOOLEAN DEFAULT 0 NOT NULL, unfinished BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
)
 WITHOUT ROWID

;
INSERT INTO "seats" VALUES('0fd5254830e3',0,'Ann','here',1456074443980800072,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('0fd5254830e3',1,'Ben','here',1456074443980800073,NULL,0,NULL,NULL,0,0,1,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('21ca1d658a2a',0,'Ann','here',1456074443980800072,NULL,1,1,1,0,0,0,0,1.76729040100000905988e+09,'watching',0,NULL,0,0,0);
INSERT INTO "seats" VALUES('21ca1d658a2a',1,'Ben','here',1456074443980800073,NULL,0,2,0,0,0,0,0,1.76729040100000905988e+09,'watching',0,NULL,0,0,0);
INSERT INTO "seats" VALUES('399083b150a0',0,'Ann','here',1456074443980800072,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('399083b150a0',1,'Ben','here',1456074443980800073,NULL,0,NULL,NULL,0,0,1,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('48929491b7e5',0,'Ann','here',1456074443980800072,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('48929491b7e5',1,'Ben','here',1456074443980800073,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('48929491b7e5',2,'Cho','here',1456074443980800074,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('72bf68fa5700',0,'Ann','here',1456074443980800072,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('72bf68fa5700',1,'Ben','here',1456074443980800073,NULL,0,NULL,NULL,0,0,0,0,1.76733732200001311305e+09,'watching',0,NULL,0,0,1);
INSERT INTO "seats" VALUES('93b5b47122ad',0,'','here',NULL,NULL,1,1,1,0,0,0,0,1.76729040000000190736e+09,'watching',0,NULL,0,0,0);
INSERT INTO "seats" VALUES('93b5b47122ad',1,'','computer',NULL,'falcon',0,2,0,0,0,0,0,0.0,'watching',0,NULL,0,0,0);
INSERT INTO "seats" VALUES('e9eef27af44b',0,'Ben','here',1456074443980800073,NULL,1,1,1,0,0,0,0,1.7672904000000009537e+09,'watching',0,NULL,0,0,0);
INSERT INTO "seats" VALUES('e9eef27af44b',1,'','computer',NULL,'falcon',0,2,0,0,0,0,0,0.0,'watching',0,NULL,0,0,0);
CREATE TABLE selections (
	table_id VARCHAR NOT NULL, 
	seat INTEGER NOT NULL, 
	prompt BIGINT NOT NULL, 
	picks JSON NOT NULL, 
	hinted BOOLEAN NOT NULL, 
	rounds_read INTEGER NOT NULL, 
	PRIMARY KEY (table_id, seat), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "selections" VALUES('48929491b7e5',0,2,'["4C"]',0,0);
INSERT INTO "selections" VALUES('48929491b7e5',1,4,'["5D"]',0,0);
CREATE TABLE server_presets (
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	PRIMARY KEY (scope_id, game, name)
);
INSERT INTO "server_presets" VALUES(1456074443980800068,'koikoi','','{"preset": "nintendo", "rounds": 12, "viewings": "on", "cup_is_plain": true, "double_at_seven": true, "double_after_call": true, "one_call": false, "lucky_hands": true, "dealer_privilege": 0, "set_extras": true, "sets_replace_counts": true, "one_call_in_all": true}');
INSERT INTO "server_presets" VALUES(1456074443980800068,'paskahousu','','{"preset": "standard", "play_to_loser": false, "courts_from": 8, "open_with_start_rank": false, "any_card_opens": false, "chance_any_time": false, "hand_size": 5, "one_two_at_a_time": true}');
INSERT INTO "server_presets" VALUES(1456074443980800068,'pusoy','','{"preset": "classic", "full_ladder": true, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "DCHS", "deal_all": false, "winner_leads": false}');
INSERT INTO "server_presets" VALUES(1456074443980800068,'valepaska','','{"preset": "standard", "play_to_loser": true, "courts_from": 8}');
CREATE TABLE server_settings (
	scope_id BIGINT NOT NULL, 
	choices JSON NOT NULL, 
	PRIMARY KEY (scope_id)
);
INSERT INTO "server_settings" VALUES(1456074443980800068,'{"time_zone": "Europe/Helsinki", "owner_knows": true}');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	rules JSON NOT NULL, 
	options JSON NOT NULL, 
	host_id BIGINT, 
	solo BOOLEAN NOT NULL, 
	status VARCHAR NOT NULL, 
	ending VARCHAR, 
	rated BOOLEAN NOT NULL, 
	version INTEGER NOT NULL, 
	previous_id VARCHAR, 
	series_game INTEGER NOT NULL, 
	starter INTEGER, 
	seed VARCHAR, 
	created_at DOUBLE NOT NULL, 
	active_at DOUBLE NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	started_at DOUBLE, 
	ended_at DOUBLE, 
	turn_began DOUBLE, 
	deadline DOUBLE, 
	wake_at DOUBLE, 
	clock_held BOOLEAN NOT NULL, 
	prompt_base BIGINT NOT NULL, 
	stale BOOLEAN NOT NULL, stopped_at DOUBLE, channel_id BIGINT, occasion VARCHAR, group_id VARCHAR, secret_until DOUBLE, permits INTEGER DEFAULT '31' NOT NULL, given_moves INTEGER DEFAULT '0' NOT NULL, paused BOOLEAN DEFAULT 0 NOT NULL, waited INTEGER DEFAULT '0' NOT NULL, waiting_since DOUBLE, set_aside BOOLEAN DEFAULT 0 NOT NULL, window_open BOOLEAN DEFAULT 0 NOT NULL, next_move_hinted BOOLEAN DEFAULT 0 NOT NULL, next_move VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('e9eef27af44b',1456074443980800068,'pusoy','{"preset": "draw", "full_ladder": false, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "SCDH", "deal_all": false, "winner_leads": false}','{"pace": "no clock", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',1456074443980800073,1,'finished','played',0,3,NULL,1,1,'65a10bc3b07ae107ff288f7f2a86fbcd2eea06f2537c62b51a6792682fbe4103',1.7672904000000009537e+09,1.76729040000000190736e+09,1.76729040000000190736e+09,1.7672904000000009537e+09,1.76729040000000190736e+09,1.76729040000000190736e+09,NULL,NULL,0,0,0,NULL,NULL,'daily',NULL,1767308400.0,53,0,0,0,NULL,0,0,0,NULL);
INSERT INTO "tables" VALUES('93b5b47122ad',1456074443980800068,'pusoy','{"preset": "draw", "full_ladder": false, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "SCDH", "deal_all": false, "winner_leads": false}','{"pace": "no clock", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',NULL,1,'finished','played',0,3,NULL,1,1,'65a10bc3b07ae107ff288f7f2a86fbcd2eea06f2537c62b51a6792682fbe4103',1.76729040000000190736e+09,1.76729040000000309947e+09,1.76729040000000309947e+09,1.76729040000000190736e+09,1.76729040000000309947e+09,1.76729040000000309947e+09,NULL,NULL,0,0,0,NULL,NULL,'daily',NULL,1767308400.0,53,0,0,0,NULL,0,0,0,NULL);
INSERT INTO "tables" VALUES('21ca1d658a2a',1456074443980800068,'pusoy','{"preset": "draw", "full_ladder": false, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "SCDH", "deal_all": false, "winner_leads": false}','{"pace": "fast", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',1456074443980800072,0,'finished','played',1,2,NULL,1,1,'1404e17a27b87ecbe2ef33c65eb39eb7408272da1ef5f97b55a685cb044db98a',1.76729040000000691412e+09,1.76729040100000905988e+09,1.76729040100000905988e+09,1.76729040000000691412e+09,1.76729040100000905988e+09,1.76729040100000905988e+09,NULL,NULL,0,0,0,NULL,1456346234880000022,'night','night-57996cc9deb3',NULL,4,0,0,0,NULL,0,0,0,NULL);
INSERT INTO "tables" VALUES('72bf68fa5700',1456074443980800068,'koikoi','{"preset": "nintendo", "rounds": 12, "viewings": "on", "cup_is_plain": true, "double_at_seven": true, "double_after_call": true, "one_call": false, "lucky_hands": true, "dealer_privilege": 0, "set_extras": true, "sets_replace_counts": true, "one_call_in_all": true}','{"pace": "live", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',1456074443980800072,0,'playing',NULL,1,7,NULL,1,0,'1f2a394832330efd50011f24c82ea7af4222f476425e405fbb8bb066bd635e70',1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,NULL,1.76733732200001311305e+09,1.76733744200001311299e+09,1.76733744200001311299e+09,0,0,1,NULL,1456074443980800077,NULL,NULL,NULL,31,0,0,0,NULL,0,0,0,NULL);
INSERT INTO "tables" VALUES('399083b150a0',1456074443980800068,'paskahousu','{"preset": "standard", "play_to_loser": false, "courts_from": 8, "open_with_start_rank": false, "any_card_opens": false, "chance_any_time": false, "hand_size": 5, "one_two_at_a_time": true, "cheats": []}','{"pace": "live", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',1456074443980800072,0,'playing',NULL,1,8,NULL,1,0,'09c38c07bd08689011be362f9ae74b460444c043b5064110a825dc2077da3a5b',1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,NULL,1.76733732200001311305e+09,1.76733744200001311299e+09,1.76733744200001311299e+09,0,0,1,NULL,1456074443980800078,NULL,NULL,NULL,31,0,0,0,NULL,0,0,0,NULL);
INSERT INTO "tables" VALUES('0fd5254830e3',1456074443980800068,'pusoy','{"preset": "classic", "full_ladder": true, "two_tops_straight": false, "flush_by": "suit", "pass_locks_out": false, "play_for_places": false, "deals": 1, "suit_order": "DCHS", "deal_all": false, "winner_leads": false}','{"pace": "live", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',1456074443980800072,0,'playing',NULL,1,8,NULL,1,1,'83e04205539609e8ad3d7eca7b2d91fcd6b8f11e24ab16053370887389616df5',1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,NULL,1.76733732200001311305e+09,1.76733744200001311299e+09,1.76733744200001311299e+09,0,0,1,NULL,1456074443980800079,NULL,NULL,NULL,31,0,0,0,NULL,0,0,0,NULL);
INSERT INTO "tables" VALUES('48929491b7e5',1456074443980800068,'valepaska','{"preset": "standard", "play_to_loser": true, "courts_from": 8}','{"pace": "live", "level": "casual", "hints": false, "sharps": false, "friendly": true, "saved_as": ""}',1456074443980800072,0,'playing',NULL,1,6,NULL,1,0,'0000000000000000000000000000000000000000000000000000000000000008',1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,1.76733732200001311305e+09,NULL,1.76733732200001311305e+09,1.76733744200001311299e+09,1.76733733700001311309e+09,0,0,1,NULL,1456074443980800080,NULL,NULL,NULL,31,0,0,0,NULL,0,1,0,'5D as 3');
CREATE TABLE tallies (
	user_id BIGINT NOT NULL, 
	scope_id BIGINT NOT NULL, 
	game VARCHAR NOT NULL, 
	against VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	games INTEGER NOT NULL, 
	wins INTEGER NOT NULL, 
	losses INTEGER NOT NULL, 
	streak INTEGER NOT NULL, 
	best_streak INTEGER NOT NULL, 
	stats JSON NOT NULL, 
	PRIMARY KEY (user_id, scope_id, game, against)
);
INSERT INTO "tallies" VALUES(1456074443980800073,1456074443980800068,'pusoy','casual','Ben',1,1,0,1,1,'{"SINGLE": 10, "tricks": 3, "out first": 1}');
INSERT INTO "tallies" VALUES(1456074443980800072,1456074443980800068,'pusoy','people','Ann',1,1,0,1,1,'{"SINGLE": 13, "passes": 3, "tricks": 4, "out first": 1}');
INSERT INTO "tallies" VALUES(1456074443980800073,1456074443980800068,'pusoy','people','Ben',1,0,1,-1,0,'{"SINGLE": 12, "passes": 4, "tricks": 3}');
CREATE INDEX stale_tables ON tables (id) WHERE stale;
CREATE INDEX finished_tables ON tables (scope_id, ended_at) WHERE status = 'finished';
CREATE INDEX ratings_in_order ON ratings (scope_id, game, rating, games);
CREATE INDEX past_ratings_by_season ON past_ratings (scope_id, season, game);
CREATE INDEX attempts_by_day ON daily_attempts (scope_id, game, day);
CREATE INDEX attempts_by_user ON daily_attempts (user_id, scope_id, day);
CREATE INDEX nights_by_phase ON nights (phase, scope_id);
CREATE INDEX entrants_by_user ON entrants (user_id);
CREATE INDEX tables_by_group ON tables (group_id);
CREATE UNIQUE INDEX one_open_table_a_channel ON tables (channel_id) WHERE status IN ('lobby', 'playing') AND NOT set_aside;
CREATE INDEX set_aside_tables ON tables (id) WHERE set_aside;
CREATE INDEX tables_by_host ON tables (host_id);
CREATE INDEX tables_by_status ON tables (status, scope_id, channel_id);
CREATE INDEX seats_by_user ON seats (user_id, unfinished);
COMMIT;
