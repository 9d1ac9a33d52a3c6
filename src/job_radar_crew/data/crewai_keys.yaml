# CrewAI's keys in agents.yaml and tasks.yaml. A refused key may stand there as long as it is false or empty.
agent:
  allowed:
    llm: text
    verbose: true or false
    max_iter: a whole number
    max_rpm: a whole number
    max_tokens: a whole number
    max_retry_limit: a whole number
    max_execution_time: a whole number
    cache: true or false
    inject_date: true or false
    date_format: text
    use_system_prompt: true or false
    system_template: text
    prompt_template: text
    response_template: text
  refused:
    tools: &tools no agent that reads strangers' text may have a way to send your CV anywhere
    mcps: *tools
    apps: *tools
    a2a: *tools
    multimodal: *tools
    allow_code_execution: *tools
    allow_delegation: the skeptic must review and the researcher must not see your CV. PROCESS=hierarchical adds a manager
    memory: &embedding it would send your CV to an embedding service and store it outside your radar folder
    knowledge_sources: *embedding
    embedder: *embedding
    respect_context_window: it would replace the CV by a summary, which no claim can cite. Set CONTEXT_WINDOW instead
    use_better_compaction: it would write parts of your letters to files outside your radar folder
    reasoning: &planning it would pay for a plan before every answer, which no check reads. Set REASONING instead
    planning: *planning
    function_calling_llm: its calls would not count against your daily budget
    guardrail: &guardrail it would replace the checks that keep invented claims out of your letters
task:
  allowed:
    context: a list
    name: text
    output_file: text
    create_directory: true or false
    guardrail_max_retries: a whole number
  refused:
    tools: *tools
    guardrail: *guardrail
    guardrails: *guardrail
    human_input: a run that waits for a key press cannot be left alone. `job-radar answer` asks you afterwards
    async_execution: a letter could be finished before its review. Jobs already run side by side
    markdown: &shape every claim is checked, so the answer must keep the task's own schema
    output_json: *shape
    output_pydantic: *shape
extra:
  allowed: {}
  refused: {}
