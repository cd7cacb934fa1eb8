"""Keeping the catalogues in kingsapp/locale up to date. Running Kings needs none of this."""
