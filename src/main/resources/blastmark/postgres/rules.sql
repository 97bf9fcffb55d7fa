-- The raw tree, because pg_get_ruledef waits for a lock on every table that the rule names.
SELECT ev_class, rulename, ev_type, is_instead, ev_qual, ev_action, ev_enabled = 'A'
FROM pg_rewrite
WHERE ev_class >= 16384 AND ev_enabled IN ('O', 'A')
ORDER BY ev_class, rulename
