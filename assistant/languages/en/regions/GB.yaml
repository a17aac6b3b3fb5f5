# With `region: GB`, these entries replace the language's own.
replies:
  format:
    date: "{weekday}, {day} {month}"
    date_and_year: "{weekday}, {day} {month} {year}"
  money:
    pounds_both: {1: "1 pound {hundredths:02}", other: "{count} pounds {hundredths:02}"}
    pounds_small: {1: 1 penny, other: "{count} pence"}
phrases:
  mothers_day: mother's day -> feast="easter", plus_days=-21
words:
  # What a unit's plain name means here.
  local_units: {pint: imperial_pint, quart: imperial_quart, gallon: imperial_gallon,
    fluid_ounce: imperial_fluid_ounce, cup: metric_cup, tablespoon: metric_tablespoon,
    teaspoon: metric_teaspoon, ton: long_ton}
