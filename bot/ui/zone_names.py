"""What people call a time zone, beyond the names of cities and countries that Babel has."""

ABBREVIATIONS = {
    "UTC": "UTC, GMT, Z",
    "America/New_York": "ET, EST, EDT, Eastern, US Eastern, East Coast",
    "America/Chicago": "CT, CST, CDT, Central, US Central",
    "America/Denver": "MT, MST, MDT, Mountain",
    "America/Phoenix": "MST",
    "America/Los_Angeles": "PT, PST, PDT, Pacific, US Pacific, West Coast",
    "America/Anchorage": "AKST, AKDT",
    "America/Halifax": "AST, ADT, Atlantic",
    "America/Puerto_Rico": "AST",
    "America/St_Johns": "NST, NDT",
    "America/Sao_Paulo": "BRT",
    "Pacific/Honolulu": "HST",
    "Europe/London": "BST, British",
    "Europe/Lisbon": "WET, WEST, Western European",
    "Europe/Berlin": "CET, CEST, Central European",
    "Europe/Paris": "CET, CEST, Central European",
    "Europe/Helsinki": "EET, EEST, Eastern European",
    "Europe/Athens": "EET, EEST, Eastern European",
    "Europe/Moscow": "MSK",
    "Europe/Istanbul": "TRT",
    "Africa/Lagos": "WAT",
    "Africa/Maputo": "CAT",
    "Africa/Nairobi": "EAT",
    "Africa/Johannesburg": "SAST",
    "Asia/Kolkata": "IST",
    "Europe/Dublin": "IST",
    "Asia/Jerusalem": "IST, IDT",
    "Asia/Riyadh": "AST",
    "Asia/Dubai": "GST",
    "Asia/Karachi": "PKT",
    "Asia/Kathmandu": "NPT",
    "Asia/Bangkok": "ICT",
    "Asia/Jakarta": "WIB",
    "Asia/Makassar": "WITA",
    "Asia/Jayapura": "WIT",
    "Asia/Singapore": "SGT",
    "Asia/Kuala_Lumpur": "MYT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Shanghai": "CST",
    "Asia/Manila": "PHT, PHST, PST",
    "Asia/Seoul": "KST",
    "Asia/Tokyo": "JST",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Sydney": "AET, AEST, AEDT",
    "Australia/Brisbane": "AEST",
    "Pacific/Auckland": "NZT, NZST, NZDT",
}
"""A name for standard or summer time stands for the place's clocks all year: people write EST in July."""

OTHER_PLACES = {
    "America/New_York": "NY, NYC, Boston, Washington DC, Philadelphia, Atlanta, Miami, Georgia",
    "America/Chicago": "Houston, Dallas, Austin, Minneapolis",
    "America/Los_Angeles": "LA, San Francisco, San Diego, Seattle, Las Vegas, California",
    "America/Toronto": "Ottawa",
    "America/Sao_Paulo": "Rio de Janeiro, Brasília",
    "Europe/London": "England, Scotland, Wales, Britain, Manchester, Edinburgh",
    "Europe/Berlin": "Munich, München, Hamburg, Frankfurt",
    "Europe/Madrid": "Barcelona",
    "Europe/Rome": "Milan",
    "Europe/Zurich": "Geneva",
    "Europe/Istanbul": "Ankara",
    "Europe/Helsinki": "Finnish, Suomen, Helsingin, Espoo, Vantaa, Tampere, Turku, Oulu, Jyväskylä, Kuopio",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
    "Asia/Shanghai": "Beijing, 北京",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Seoul": "Korea",
    "Asia/Manila": "PH, Philippine, Pinas, Metro Manila, Quezon City, Makati, Cebu, Davao",
    "Asia/Tokyo": "Japanese, Osaka, Kyoto, Yokohama, Nagoya, Sapporo, Fukuoka, "
    "大阪, 京都, 横浜, 名古屋, 札幌, 福岡",
    "Australia/Sydney": "Canberra, NSW",
    "Australia/Brisbane": "Queensland",
    "Pacific/Auckland": "Wellington",
}

MAIN_ZONES = {
    "CL": "America/Santiago",
    "CN": "Asia/Shanghai",
    "EC": "America/Guayaquil",
    "ES": "Europe/Madrid",
    "NZ": "Pacific/Auckland",
    "PT": "Europe/Lisbon",
    "UA": "Europe/Kyiv",
}
"""Countries with several zones, where nearly everyone lives by one."""

SHORT_COUNTRIES = {"US": "US, USA, アメリカ", "GB": "UK", "AE": "UAE"}

PART_HOURS = {
    -570: "Pacific/Marquesas",
    -210: "America/St_Johns",
    -150: "America/St_Johns",
    210: "Asia/Tehran",
    270: "Asia/Kabul",
    330: "Asia/Kolkata",
    345: "Asia/Kathmandu",
    390: "Asia/Yangon",
    525: "Australia/Eucla",
    570: "Australia/Darwin Australia/Adelaide",
    630: "Australia/Adelaide Australia/Lord_Howe",
    765: "Pacific/Chatham",
    825: "Pacific/Chatham",
}
"""Offsets in minutes that are not whole hours. The zone database has these only as places."""

LOCAL_MEANINGS = {
    "Australia/": "et est edt eastern eastcoast cst central westcoast",
    "Europe/": "eastern central",
    "Europe/London": "gmt",
    "Europe/Dublin": "gmt",
    "Europe/Lisbon": "gmt pt",
    "Asia/Dhaka": "bst",
}
"""Where a name for somewhere else is also used for the local time."""

COMMON = """
Pacific/Honolulu America/Los_Angeles America/Denver America/Mexico_City America/Chicago America/New_York
America/Sao_Paulo UTC Europe/London Africa/Lagos Europe/Berlin Africa/Johannesburg Europe/Helsinki
Europe/Istanbul Asia/Dubai Asia/Kolkata Asia/Bangkok Asia/Singapore Asia/Shanghai Asia/Manila Asia/Seoul
Asia/Tokyo Australia/Sydney Pacific/Auckland
"""
"""Those that a menu offers, beside the one in use."""
