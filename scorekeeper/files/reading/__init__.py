"""Files to records. Nothing here touches the database."""
