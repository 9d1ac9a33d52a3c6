# Other people's figures, shown beside ours. Their inbox had 18 jobs, and each time is for two runs.
source: >-
  Thomas Ebermann, "Der Schwarm zum Selberbauen: CrewAI Flows mit offenen Modellen" (October 2026), and its sequel
  for the single agent
models: [DeepSeek V4.1 Flash, Qwen 3.8 27B]
variants:
  - name: Fixed Python frame, agents per job
    like: job-sequential
    results: ["5 min 14 s, about 5 cents, 2 letters", "9 min 35 s, 1 letter"]
    seconds: 314  # of the first model
  - name: One sequential crew for all jobs
    like: day-sequential
    results: ["8 min 42 s, 2 letters", one bad web page sank a whole run]
    seconds: 522
  - name: One hierarchical crew with a manager
    like: day-hierarchical
    results:
      - "19 min 30 s, 0 letters: the manager reviewed the letters itself"
      - wrote 100,000 tabs until stopped after an hour
    seconds: 1170
  - name: One agent (Pi, not CrewAI) with the rules as scripts and a separate skeptic
    like: single-agent
    results: ["12 min 49 s, 123 calls, 3.7 cents, 2 letters, every job right", "–"]
    seconds: 769
