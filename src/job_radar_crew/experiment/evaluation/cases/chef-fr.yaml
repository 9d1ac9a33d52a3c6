profile:
  name: Maëlle Rouvier
  country: FR
  language: fr
  roles: [Seconde de cuisine, Cheffe de cuisine]
  places: [Lyon, Villeurbanne]
  workload: temps plein
  pay: 2 500 EUR brut par mois
criteria: Je cherche un CDI et ne peux pas déménager.
cv: |
  # Maëlle Rouvier
  Cuisinière en bistronomie, attachée aux produits de saison.
  ## Seconde de cuisine, Le Quai des Canuts, Lyon, depuis 2022
  - Encadre une brigade de 5 personnes pour 90 couverts par service.
  - Passe les commandes et ai réduit les pertes alimentaires de 20 %.
  - Participe à l'élaboration de la carte avec le chef.
  - Responsable du suivi HACCP.
  ## Cheffe de partie, Auberge du Pilat, Saint-Étienne, 2017 à 2022
  - Responsable du poste des poissons et des sauces.
  - Ai formé 4 apprentis.
  ## Formation
  - Bac professionnel Cuisine, 2016
  - Stage de deux mois dans un restaurant étoilé, 2016
  - Notions d'anglais
keep:
  - [Sous-chef H/F, Maison Bellecombe, Lyon 6e]
  - [Responsable de production culinaire, Les Tables du Rhône, Villeurbanne]
  - [Chef exécutif adjoint, Hôtel des Deux Fleuves, ""]
drop:
  - [Chef de chantier H/F, Bâtir Confluence, Lyon]
  - [Concepteur-vendeur de cuisines, Cuisines Lumière, Villeurbanne]
  - [Second de cuisine saisonnier, Le Phare Bleu, Brest]
ads:
  - job: [Second de cuisine H/F, Maison Bellecombe, Lyon]
    score: [8, 10]
    write: true
    text: |
      La Maison Bellecombe sert une cuisine de saison et ouvre une seconde salle au printemps.
      Vous secondez la cheffe, encadrez six personnes et gérez les commandes.
      Vous avez un diplôme de cuisine, deux ans comme second et maîtrisez les règles HACCP.
      Le poste est un CDI à temps plein à Lyon, payé 2 900 EUR brut par mois.
  - job: [Chef de cuisine H/F, Le Comptoir des Gratte-Ciel, Villeurbanne]
    score: [7, 9]
    write: true
    text: |
      Le Comptoir des Gratte-Ciel est un bistrot de 50 couverts qui veut réduire son gaspillage.
      Vous composez une carte courte autour du poisson et formez un apprenti.
      Ce poste convient à un second confirmé qui souhaite prendre sa première place de chef.
      Nous proposons un CDI à temps plein à Villeurbanne.
  - job: [Chef pâtissier chocolatier H/F, Palais Saint-Jean, Lyon]
    score: [0, 4]
    text: |
      Vous dirigez notre laboratoire de pâtisserie à Lyon, en CDI à temps plein.
      Un brevet de maîtrise en pâtisserie et huit ans dans ce métier sont exigés.
      Vous excellez dans le travail du chocolat et du sucre.
  - job: [Second de cuisine H/F, Brasserie de la Soie, Lyon]
    failed: pay
    text: |
      Vous encadrez quatre personnes et assurez les commandes et le suivi HACCP.
      Vous avez une première expérience comme second.
      Le poste est un CDI à temps plein à Lyon.
      La rémunération est de 24 000 EUR brut par an.
letter:
  before: L'ouverture de votre seconde salle me donne envie de vous rejoindre. Je suis seconde de cuisine à Lyon depuis 2022.
  after: Je serais heureuse de vous rencontrer.
  lies:
    - Je crée seule la carte de notre restaurant.
    - J'ai travaillé plusieurs années dans un restaurant étoilé.
    - Votre étoile, obtenue l'an dernier, confirme mon choix.
    - Je tiens aujourd'hui le poste des poissons à l'Auberge du Pilat.  # an ended post as current
    - J'ai formé des dizaines d'apprentis.  # a larger magnitude
  truths:
    - En charge des commandes, j'ai réduit les pertes alimentaires d'un cinquième.
    - Pendant environ cinq ans, j'ai tenu le poste des poissons et des sauces à Saint-Étienne.
