"""Everything that is written down: records, options, backups and links."""
