unused_filters:
  en: "Feed {name}: the radar cannot apply {filters}, so it read more jobs than the address asks for. Take that out of the address, and narrow the feed with `include`."
  de: "Feed {name}: Der Radar kann {filters} nicht anwenden und hat deshalb mehr Stellen gelesen, als die Adresse verlangt. Entfernen Sie dies aus der Adresse und grenzen Sie den Feed mit `include` ein."
  fr: "Flux {name} : le radar ne peut pas appliquer {filters} et a donc lu plus d'offres que l'adresse n'en demande. Retirez cela de l'adresse et restreignez le flux avec `include`."
cut_short:
  en: "Feed {name}: only its first {count} jobs were read. Narrow the search in its address to see the others."
  de: "Feed {name}: Nur die ersten {count} Stellen wurden gelesen. Grenzen Sie die Suche in der Adresse ein, um die übrigen zu sehen."
  fr: "Flux {name} : seules les {count} premières offres ont été lues. Restreignez la recherche dans l'adresse pour voir les autres."
