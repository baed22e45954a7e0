# The provider commands that delete a whole hosted thing. Smaller deletions (one variable, release,
# function, DNS record or object) can be made again, so the gate leaves them alone.
#   takes_value  The CLI's flags that consume a value.
#   address_in   Variables that can point it at this computer, as for an emulator.
#   channels     Words before a subcommand that do not change its meaning.
#   run          Spellings of the subcommand.
#   what         project, repository, database, storage or stack: it picks the denial's wording.
#   flags        Denied only with one of these; `unless` is the opposite.
#   planned_with Denied only if it is given a plan, and an earlier command of the line had one of these flags.
#   target       Denied only if a word after the subcommand matches this expression.
#   method       Denied only with this HTTP method.
#   sql          Denied only if the SQL that it is given drops or empties something.
- name: GitHub
  programs: [gh]
  takes_value: [-X, --method, -H, -f, -F, -R, --repo, --hostname, -q, --jq]
  verbs:
    - {run: [repo delete], what: repository}
    - {run: [api], what: repository, method: DELETE, target: '(?:https://[^/]+)?/?repos/[^/]+/[^/]+/?'}
- name: GitHub
  programs: [curl]
  takes_value: &curl [-X, --request, -H, --header, -u, -d, -o, -w]
  verbs: [{run: [""], what: repository, method: DELETE, target: 'https://api\.github\.com/repos/[^/]+/[^/]+/?'}]
- name: Vercel
  programs: [curl]
  takes_value: *curl
  verbs: [{run: [""], what: project, method: DELETE, target: 'https://api\.vercel\.com/v\d+/projects/[^/]+'}]
- name: Supabase
  programs: [curl]
  takes_value: *curl
  verbs: [{run: [""], what: project, method: DELETE, target: 'https://api\.supabase\.com/v1/projects/[^/]+'}]
- name: GitLab
  programs: [glab]
  verbs: [{run: [repo delete], what: repository}]
- name: Vercel
  programs: [vercel, vc]
  takes_value: [-S, --scope, -t, --token, --cwd]
  verbs:
    - {run: [project remove, project rm, projects remove, projects rm], what: project}
    - {run: [remove, rm], what: project, target: '(?!dpl_)[^.]+', unless: [-s, --safe]}
    - {run: [blob delete-store, blob empty-store, blob store remove, blob store rm, storage delete], what: storage}
    - {run: [integration-resource remove, integration-resource rm, ir remove, ir rm], what: database}
- name: Supabase
  programs: [supabase]
  takes_value: [--db-url, --project-ref, --workdir, --profile, -f, --file, --last]
  verbs:
    - {run: [projects delete], what: project}
    - {run: [db reset, migration down], what: database, flags: [--linked, --db-url, --remote, --project-ref]}
    - {run: [db query], what: database, flags: [--linked, --db-url, --remote, --project-ref], sql: true}
    - {run: [storage rm], what: storage, flags: [-r, --recursive], target: 'ss:///[^/]*/?'}
- name: Netlify
  programs: [netlify, ntl, netlify-cli]
  verbs: [{run: ["sites:delete", api deleteSite], what: project}]
- name: Cloudflare
  programs: [wrangler]
  takes_value: [--command, --file, -c, --config, -e, --env, --name]
  verbs:
    - {run: [delete, pages project delete], what: project}
    - {run: [d1 delete, vectorize delete], what: database}
    - {run: [d1 execute], what: database, flags: [--remote], unless: [--preview], sql: true}
    - {run: [r2 bucket delete, kv namespace delete, "kv:namespace delete"], what: storage, unless: [--preview]}
- name: Firebase
  programs: [firebase, firebase-tools]
  takes_value: [-P, --project, --database, --instance]
  address_in: [FIRESTORE_EMULATOR_HOST, FIREBASE_DATABASE_EMULATOR_HOST]
  verbs:
    - {run: ["firestore:delete"], what: database, flags: [--all-collections]}
    - {run: ["firestore:delete"], what: database, target: '/?[^/]+/?'}
    - {run: ["firestore:bulkdelete", "firestore:databases:delete"], what: database}
    - {run: ["database:remove"], what: database, target: '/[^/]*/?'}
    - {run: ["hosting:sites:delete", "apphosting:backends:delete"], what: project}
- name: Railway
  programs: [railway]
  takes_value: [-s, --service, -e, --environment, -p, --project]
  verbs:
    - {run: [delete, rm, remove, project delete, service delete, environment delete, env delete], what: project}
    - {run: [volume delete, bucket delete], what: storage}
    - {run: [connect], what: database, sql: true}
- name: Fly.io
  programs: [fly, flyctl]
  takes_value: [-a, --app, -c, --config]
  verbs:
    - {run: [apps destroy], what: project, target: '.+'}
    - {run: [destroy, apps destroy, apps delete, apps remove, apps rm, app destroy, orgs delete], what: project}
    - {run: [volumes destroy, volume destroy, vol destroy, volumes delete, storage destroy], what: storage}
    - {run: [mpg destroy, redis destroy], what: database}
    - {run: [postgres connect, pg connect, mpg connect], what: database, sql: true}
- name: Heroku
  programs: [heroku]
  takes_value: [-a, --app, -c, --command, -f, --file, --confirm, -r, --remote]
  verbs:
    - {run: [destroy, "apps:destroy", "apps:delete"], what: project}
    - {run: ["pg:reset"], what: database}
    - {run: ["addons:destroy", "addons:remove"], what: database, target: '(?i).*(?:postgres|database|redis|mysql|mongo).*'}
    - {run: ["pg:psql", psql], what: database, sql: true}
- name: AWS
  programs: [aws]
  takes_value: [--profile, --region, --endpoint-url, --output, --include, --exclude]
  address_in: [AWS_ENDPOINT_URL]
  verbs:
    - {run: [s3 rb, s3api delete-bucket, efs delete-file-system, ec2 delete-volume], what: storage}
    - {run: [s3 rm], what: storage, flags: [--recursive], unless: [--include], target: 's3://[^/]+/?'}
    - run: [rds delete-db-instance, rds delete-db-cluster, dynamodb delete-table, docdb delete-db-cluster,
            redshift delete-cluster, cognito-idp delete-user-pool]
      what: database
    - {run: [cloudformation delete-stack, eks delete-cluster, ec2 terminate-instances], what: stack}
    - {run: [amplify delete-app, elasticbeanstalk delete-application, lightsail delete-instance], what: project}
    - {run: [codecommit delete-repository], what: repository}
- name: Google Cloud
  programs: [gcloud, gsutil, bq]
  takes_value: [--project, --region, --zone]
  channels: [alpha, beta]
  verbs:
    - {run: [projects delete, run services delete, app services delete], what: project}
    - run: [sql instances delete, sql databases delete, firestore databases delete, spanner instances delete,
            redis instances delete]
      what: database
    - {run: [storage buckets delete, rb, compute disks delete], what: storage}
    - {run: [storage rm, rm], what: storage, target: 'gs://[^/]+(?:/\*{0,2})?'}
    - {run: [container clusters delete, compute instances delete, deployment-manager deployments delete], what: stack}
- name: Azure
  programs: [az]
  verbs:
    - {run: [group delete], what: stack}
    - {run: [webapp delete, staticwebapp delete], what: project}
    - {run: [sql db delete, sql server delete, postgres flexible-server delete, cosmosdb delete], what: database}
    - {run: [storage account delete, storage container delete], what: storage}
- name: Terraform
  programs: [terraform, tofu, terragrunt]
  takes_value: [-chdir, -target, -var-file, -var]
  verbs:
    - {run: [destroy, run-all destroy], what: stack}
    - {run: [apply], what: stack, flags: [-destroy, --destroy]}
    - {run: [apply], what: stack, planned_with: [-destroy, --destroy]}
- name: Pulumi
  programs: [pulumi]
  verbs: [{run: [destroy, down], what: stack, unless: [--preview-only]}]
- name: AWS
  programs: [cdk, aws-cdk, sam, serverless, sls, sst, amplify]
  verbs: [{run: [destroy, delete], what: stack}]
- name: Neon
  programs: [neon, neonctl]
  verbs:
    - {run: [projects delete], what: project}
    - {run: [databases delete], what: database}
- name: Turso
  programs: [turso]
  verbs:
    - {run: [db destroy, group destroy], what: database}
    - {run: [db shell], what: database, sql: true}
- name: PlanetScale
  programs: [pscale]
  verbs: [{run: [database delete, db delete], what: database}]
