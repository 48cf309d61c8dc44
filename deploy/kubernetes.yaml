# Kubernetes 1.33 or later, for pods in user namespaces. Redis and Postgres are yours to provide. Before applying this:
# 1. Push the image of sandbox/Dockerfile, and name it below.
# 2. Put seccomp.json on each machine, as /var/lib/kubelet/seccomp/windowseat.json.
# 3. Make the Secret "windowseat", with WINDOWSEAT_API_KEY, WINDOWSEAT_SECRET_KEY, WINDOWSEAT_REDIS_URL,
#    WINDOWSEAT_POSTGRES_URL and WINDOWSEAT_PUBLIC_URL.
# 4. kubectl create configmap windowseat-project --from-file=project/
# The namespace's Pod Security level has to be "privileged": "baseline" refuses an unconfined AppArmor.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: windowseat
spec:
  replicas: 2
  strategy:
    # A node's browsers need somewhere to go before it drains.
    rollingUpdate: { maxSurge: 1, maxUnavailable: 0 }
  selector:
    matchLabels: { app: windowseat }
  template:
    metadata:
      labels: { app: windowseat }
    spec:
      # 5 s of preStop, up to 25 s of draining, and the last profiles' saving.
      terminationGracePeriodSeconds: 45
      # An unmasked /proc is given only to a pod with a user namespace of its own.
      hostUsers: false
      automountServiceAccountToken: false
      enableServiceLinks: false
      securityContext: { runAsNonRoot: true, runAsUser: 1000, runAsGroup: 1000, fsGroup: 1000 }
      containers:
        - name: windowseat
          image: registry.example/windowseat:0.1.0
          ports:
            - { name: http, containerPort: 4747 }
          envFrom:
            - secretRef: { name: windowseat }
          env:
            - name: POD_IP
              valueFrom:
                fieldRef: { fieldPath: status.podIP }
            # On IPv6, write http://[$(POD_IP)]:4747, and give the container the args: serve --host ::
            - name: WINDOWSEAT_NODE_URL
              value: http://$(POD_IP):4747
          resources:
            requests: { cpu: "2", memory: 8Gi }
            # It also sets how many browsers a node runs: one for each 512 MB of three quarters of it.
            limits: { memory: 8Gi }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
            # The runtime's own profile refuses the user namespaces that the jail and Chromium's sandbox are made of.
            seccompProfile: { type: Localhost, localhostProfile: windowseat.json }
            # The runtime's own profile refuses every mount, also within such a namespace.
            # An Ubuntu machine from 24.04 on also needs: sysctl kernel.apparmor_restrict_unprivileged_userns=0
            appArmorProfile: { type: Unconfined }
            # The kernel gives the jail no /proc of its own while parts of the container's are masked.
            procMount: Unmasked
          startupProbe:
            httpGet: { path: /healthz, port: http }
            periodSeconds: 2
            failureThreshold: 45
          # Not /readyz: a restart does not bring Redis back, and ends every browser.
          livenessProbe:
            httpGet: { path: /healthz, port: http }
            timeoutSeconds: 5
            failureThreshold: 6
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 5
            timeoutSeconds: 3
          lifecycle:
            # Lets the Service stop sending here first.
            preStop:
              sleep: { seconds: 5 }
          volumeMounts:
            - { name: tmp, mountPath: /tmp }
            - { name: data, mountPath: /data }
            - { name: procedures, mountPath: /procedures }
            - { name: project, mountPath: /project, readOnly: true }
      volumes:
        # A running browser's profile is plain, so it stays in memory.
        - name: tmp
          emptyDir: { medium: Memory }
        - name: data
          emptyDir: {}
        - name: procedures
          persistentVolumeClaim: { claimName: windowseat-procedures }
        - name: project
          configMap: { name: windowseat-project }
---
# A pod in a user namespace needs a file system with id-mapped mounts, such as CephFS. NFS has none.
apiVersion: v1
kind: PersistentVolumeClaim
metadata:
  name: windowseat-procedures
spec:
  accessModes: [ReadWriteMany]
  resources:
    requests: { storage: 1Gi }
---
apiVersion: v1
kind: Service
metadata:
  name: windowseat
spec:
  selector: { app: windowseat }
  ports:
    - { name: http, port: 4747, targetPort: http }
---
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: windowseat
spec:
  maxUnavailable: 1
  selector:
    matchLabels: { app: windowseat }
