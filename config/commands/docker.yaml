# Docker and Docker Compose.

value_flags:
  docker: [-H, --host, --context, --config, -f, --file, -p, --project-name, --profile, --env-file,
           --project-directory]
  docker-compose: [-f, --file, -p, --project-name, --profile, --env-file, --project-directory]

reads:
  - docker $
  - docker ps
  - docker images
  - docker logs
  - docker inspect
  - docker info
  - docker version
  - docker stats
  - docker top
  - docker port
  - docker history
  - docker search
  - docker system df
  - docker system info
  - docker container ls
  - docker container inspect
  - docker image ls
  - docker image inspect
  - docker volume ls
  - docker volume inspect
  - docker network ls
  - docker network inspect
  - docker context ls
  - docker context inspect
  - docker container logs
  - docker compose ps
  - docker compose ls
  - docker compose logs
  - docker compose config
  - docker compose images
  - docker compose top
  - docker compose port
  - docker compose version
  - docker-compose ps
  - docker-compose ls
  - docker-compose logs
  - docker-compose config
  - docker-compose images
  - docker-compose top
  - docker-compose port
  - docker-compose version

changes:
  - run: [docker pull, docker image pull, docker compose pull, docker-compose pull]
    en: downloads an image, a packaged app for Docker
    ko: Docker용 앱 묶음인 이미지를 받아요
    reach: download
    undo: easy
  - run: [docker build, docker buildx build, docker compose build, docker-compose build]
    flags: [--push]
    en: builds a Docker image and uploads it
    ko: Docker 이미지를 만들어 온라인에 올려요
    reach: online
    undo: partly
  - run: [docker build, docker buildx build, docker compose build, docker-compose build]
    en: runs the steps that package your app as a Docker image
    ko: 앱을 Docker 이미지로 묶는 과정을 실행해요
    reach: download
    undo: unknown
  - run: [docker run, docker container run, docker compose run, docker-compose run]
    en: runs a program in a new container, a box of its own
    ko: 분리된 공간인 새 컨테이너에서 프로그램을 실행해요
    reach: download
    undo: unknown
  - run: [docker compose up, docker-compose up]
    en: runs the project's containers, fetching what they need
    ko: 필요한 것을 받아 프로젝트의 컨테이너를 실행해요
    reach: download
    undo: unknown
  - run: [docker exec, docker container exec, docker compose exec, docker-compose exec]
    en: runs a command inside a running container
    ko: 실행 중인 컨테이너 안에서 명령을 실행해요
    undo: unknown
  - run: [docker start, docker stop, docker restart, docker container start, docker container stop,
          docker container restart, docker compose start, docker compose stop,
          docker compose restart, docker-compose start, docker-compose stop, docker-compose restart]
    en: starts or stops containers
    ko: 컨테이너를 켜거나 꺼요
    undo: easy
  - run: [docker kill, docker container kill, docker compose kill, docker-compose kill]
    en: stops containers at once, which loses unsaved work
    ko: 컨테이너를 바로 꺼서 저장 안 한 작업은 사라져요
    undo: partly
  - run: [docker compose down, docker compose rm, docker-compose down, docker-compose rm]
    flags: [-v, --volumes]
    en: deletes the containers and their data, databases included
    ko: 컨테이너와 데이터베이스 등 저장 데이터를 지워요
    undo: never
  - run: [docker compose down, docker compose rm, docker-compose down, docker-compose rm]
    en: removes the containers, keeping only data in volumes
    ko: 볼륨의 데이터만 남기고 컨테이너를 지워요
    undo: partly
  - run: [docker rm, docker container rm, docker container prune]
    en: deletes containers and the files kept only inside them
    ko: 컨테이너와 그 안에만 있던 파일을 지워요
    undo: never
  - run: [docker rmi, docker image rm, docker image prune, docker builder prune]
    en: deletes Docker images or leftovers from building them
    ko: Docker 이미지나 빌드하고 남은 파일을 지워요
    undo: partly
  - run: [docker volume rm, docker volume prune]
    en: deletes volumes, where containers keep their data
    ko: 컨테이너의 데이터 저장소인 볼륨을 지워요
    undo: never
  - run: [docker system prune]
    en: deletes what Docker is not using, across all projects
    ko: 모든 프로젝트에서 안 쓰는 Docker 자료를 지워요
    undo: never
  - run: [docker volume create, docker network create, docker tag]
    en: creates a volume, network or image name in Docker
    ko: Docker에 볼륨, 네트워크나 이미지 이름을 만들어요
    undo: easy
  - run: [docker cp, docker compose cp]
    en: copies files to or from a container, replacing old ones
    ko: 컨테이너와 파일을 주고받으며 덮어써요
    undo: never
  - run: [docker compose config, docker-compose config]
    flags: [-o, --output]
    en: writes the Docker setup to a file, replacing its contents
    ko: Docker 구성 내용으로 파일을 덮어써요
    undo: files
  - run: [docker push, docker image push, docker compose push, docker-compose push]
    en: uploads a Docker image to an online store
    ko: Docker 이미지를 온라인 저장소에 올려요
    reach: online
    undo: partly
  - run: [docker login, docker logout]
    en: signs this computer in to or out of an image store
    ko: 이미지 저장소에 로그인하거나 로그아웃해요
    reach: online
    undo: easy
