from provider_aws.cli import main

main()
