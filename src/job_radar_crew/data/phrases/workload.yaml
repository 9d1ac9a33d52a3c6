full-time: {en: full-time, de: Vollzeit, fr: temps plein}
part-time: {en: part-time, de: Teilzeit, fr: temps partiel}
full-time or part-time: {en: full-time or part-time, de: Voll- oder Teilzeit, fr: temps plein ou partiel}
