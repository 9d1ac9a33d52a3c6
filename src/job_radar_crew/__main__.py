from job_radar_crew.main import cli

cli()
