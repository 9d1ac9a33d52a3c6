title:
  en: "Job radar: the new prompts do worse"
  de: "Job-Radar: Die neuen Prompts schneiden schlechter ab"
  fr: "Radar d'emploi : les nouveaux prompts font moins bien"
body:
  en: "Against version {before}, {worse} test cases got worse and {better} better. `job-radar eval` shows them; `job-radar prompts` brings the old version back."
  de: "Gegenüber Version {before} sind {worse} Testfälle schlechter und {better} besser geworden. `job-radar eval` zeigt sie; `job-radar prompts` holt die alte Version zurück."
  fr: "Par rapport à la version {before}, {worse} cas de test ont régressé et {better} ont progressé. `job-radar eval` les montre ; `job-radar prompts` rétablit l'ancienne version."
incomplete:
  en: "Job radar: the new prompts could not be tested"
  de: "Job-Radar: Die neuen Prompts konnten nicht getestet werden"
  fr: "Radar d'emploi : les nouveaux prompts n'ont pas pu être testés"
